package houserule.web;

import houserule.report.Html;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import java.io.InputStream;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The files of the page, all from inside the program. */
final class Assets {
    private static final String EDITOR = "ace/";
    private static final String EDITOR_FILES = "/META-INF/resources/webjars/ace/1.23.4/";
    private static final Pattern NAME = Pattern.compile("(?:[a-z-]+/){0,2}[a-z0-9-]+\\.(html|css|js|svg|png)");

    private Assets() {}

    /** The page names its files from its own folder, so its address must end with a slash. */
    static void front(Context context) {
        if (context.path().endsWith("/")) {
            serve(context, "index.html");
        } else {
            context.redirect(context.path() + "/");
        }
    }

    static void serve(Context context, String file) {
        if (file.equals("report.css")) {
            context.contentType(ContentType.TEXT_CSS).result(Html.stylesheet());
            return;
        }
        Matcher name = NAME.matcher(file);
        InputStream content = name.matches()
                ? Assets.class.getResourceAsStream(
                        file.startsWith(EDITOR) ? EDITOR_FILES + file.substring(EDITOR.length()) : "page/" + file)
                : null;
        if (content == null) {
            throw new NotFoundResponse("The workbench has no such page.");
        }
        context.contentType(Objects.requireNonNull(ContentType.mimeTypeByExtension(name.group(1))))
                .result(content);
    }
}
