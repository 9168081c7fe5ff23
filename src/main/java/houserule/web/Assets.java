package houserule.web;

import houserule.report.Html;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import java.io.InputStream;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The files of the page, all from inside the program. */
final class Assets {
    /** By the first part of a path, where its files lie if not with the page's own. */
    private static final Map<String, String> ELSEWHERE = Map.of(
            "ace/", "/META-INF/resources/webjars/ace/1.23.4/",
            "preact/", "/META-INF/resources/webjars/preact/10.27.2/",
            "manual/", "/houserule/manual/");

    private static final Pattern NAME =
            Pattern.compile("(?:[a-z-]+/){0,3}[a-z0-9_-]+(?:\\.umd)?\\.(html|css|js|svg|png)");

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
        String top = file.substring(0, file.indexOf('/') + 1);
        InputStream content = name.matches()
                ? Assets.class.getResourceAsStream(
                        ELSEWHERE.getOrDefault(top, "page/" + top) + file.substring(top.length()))
                : null;
        if (content == null) {
            throw new NotFoundResponse("The workbench has no such page.");
        }
        context.contentType(Objects.requireNonNull(ContentType.mimeTypeByExtension(name.group(1))))
                .result(content);
    }
}
