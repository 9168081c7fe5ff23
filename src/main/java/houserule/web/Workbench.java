package houserule.web;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import houserule.input.BadInput;
import houserule.input.Place;
import houserule.report.Json;
import houserule.web.builder.PhraseMenu;
import houserule.web.builder.RuleDraft;
import houserule.web.completion.Completions;
import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.RoutesConfig;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.ContentTooLargeResponse;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.javalin.util.JavalinBindException;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.eclipse.jetty.server.ServerConnector;

/** The server, and the calls that its page can make. Each takes and gives JSON. */
public final class Workbench implements AutoCloseable {
    static final int MOST_BYTES = 4 << 20;

    private static final ObjectMapper CALLS = JsonMapper.builder()
            .enable(
                    DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
                    DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
            .build();

    private final AccessGuard gate = new AccessGuard();
    private final CampaignFolder folder;
    private final BatchStreamer batches;
    private final Safekeeping kept;
    private final DeletedFiles deleted;
    private final List<String> calls = new ArrayList<>(List.of("ask"));
    private final ManualPages manual = new ManualPages();
    private final Javalin server;

    record Nothing() {}

    record Named(String file) {}

    record Save(String file, String text, String version) {}

    record Edits(String file, String text, List<Edit> edits) {}

    /** The text of a rule file on either side of the caret. */
    record Typing(EditorState desk, String before, String after) {}

    private Workbench(Path campaign) {
        folder = new CampaignFolder(campaign);
        batches = new BatchStreamer(folder);
        kept = new Safekeeping(folder);
        deleted = new DeletedFiles(folder, kept);
        server = Javalin.create(config -> {
            config.startup.showJavalinBanner = false;
            config.startup.showOldJavalinVersionWarning = false;
            config.startup.startupWatcherEnabled = false;
            config.http.compressionStrategy = CompressionStrategy.NONE;
            route(config.routes);
        });
    }

    /** Starts to serve a campaign folder. With port 0 it takes any that is free. */
    public static Workbench open(Path campaign, int port) {
        Workbench workbench = new Workbench(campaign);
        try {
            workbench.server.start(AccessGuard.LOOPBACK, port);
        } catch (JavalinBindException e) {
            throw new BadInput(
                    Place.of("--port"), port + " is in use, or not yours to use. Give another, or leave --port out.");
        }
        return workbench;
    }

    /** Where the page is. It holds the token, without which nothing is served. */
    public URI address() {
        ServerConnector listener =
                (ServerConnector) server.jettyServer().server().getConnectors()[0];
        return gate.address(listener.getHost(), listener.getLocalPort());
    }

    private void route(RoutesConfig routes) {
        routes.before(gate::admit);
        routes.get("/{token}", Assets::front);
        routes.get("/{token}/<file>", context -> Assets.serve(context, context.pathParam("file")));

        call(routes, "campaign", Nothing.class, nothing -> folder.contents());
        call(routes, "starter", Nothing.class, nothing -> CampaignStart.choices());
        call(routes, "start", CampaignStart.class, start -> start.fill(folder));
        call(routes, "moving", FileMove.class, move -> move.effects(folder));
        call(routes, "delete", Named.class, named -> deleted.delete(named.file));
        call(routes, "deleted", Nothing.class, nothing -> deleted.all());
        call(routes, "restore", DeletedFiles.Wanted.class, deleted::restore);
        call(routes, "party", PartyMove.class, move -> move.make(folder));
        call(routes, "sheets", EditorState.class, desk -> SheetView.all(desk, folder));
        call(routes, "options", HeroOptions.Asked.class, asked -> HeroOptions.of(asked, folder));
        call(routes, "layout", FightLayout.Asked.class, asked -> FightLayout.of(asked, folder));
        call(routes, "read", Named.class, named -> folder.read(named.file));
        call(routes, "save", Save.class, save -> folder.save(save.file, save.text, save.version));
        call(routes, "edit", Edits.class, asked -> Map.of("text", YamlEdit.apply(asked.file, asked.text, asked.edits)));
        call(routes, "controls", Controls.Asked.class, asked -> Controls.of(asked, folder));
        call(routes, "bestiary", EditorState.class, desk -> Bestiary.of(desk.compendium(folder)));
        call(routes, "import", Bestiary.Pasted.class, pasted -> Bestiary.read(pasted, folder));
        call(routes, "run", RunSearch.class, sought -> sought.play(folder));
        call(routes, "mentions", Mentions.class, mentions -> mentions.find(folder));
        call(
                routes,
                "rename",
                Mentions.Renaming.class,
                asked -> asked.of().renamed(asked.to(), asked.within(), folder));
        call(routes, "merge", TextMerge.Asked.class, asked -> TextMerge.of(asked, folder, kept));
        call(routes, "drafts", Nothing.class, nothing -> kept.drafts());
        call(routes, "keep", Safekeeping.Draft.class, draft -> {
            kept.keep(draft);
            return Map.of();
        });
        call(routes, "phrases", Nothing.class, nothing -> PhraseMenu.shipped());
        call(routes, "build", RuleDraft.class, RuleDraft::attempt);
        call(routes, "sighting", RuleSighting.Asked.class, asked -> RuleSighting.find(asked, folder));
        call(
                routes,
                "complete",
                Typing.class,
                typing -> Completions.between(
                        typing.before,
                        typing.after,
                        as -> typing.desk
                                .loader(folder)
                                .rules(folder.rules())
                                .names()
                                .suggestions(as)));
        call(routes, "manual", ManualPages.Asked.class, manual::page);
        call(routes, "search", ManualPages.Sought.class, manual::search);
        routes.post("/{token}/api/ask", context -> batches.answer(body(context, LabRequest.class), context));

        routes.exception(
                HttpResponseException.class,
                (refusal, context) ->
                        send(context.status(refusal.getStatus()), ErrorResponse.saying(refusal.getMessage())));
        routes.exception(
                Exception.class,
                (fault, context) ->
                        send(context.status(HttpStatus.UNPROCESSABLE_CONTENT), ErrorResponse.of(fault, folder)));
    }

    /** The names of all that the page can call. */
    List<String> calls() {
        return calls;
    }

    private <T> void call(RoutesConfig routes, String name, Class<T> takes, Function<T, Object> answer) {
        calls.add(name);
        routes.post("/{token}/api/" + name, context -> send(context, answer.apply(body(context, takes))));
    }

    private static <T> T body(Context context, Class<T> type) throws IOException {
        byte[] body = context.bodyInputStream().readNBytes(MOST_BYTES + 1);
        if (body.length > MOST_BYTES) {
            throw new ContentTooLargeResponse(
                    "That is past the limit of " + (MOST_BYTES >> 20) + " MB for one request.");
        }
        try {
            return CALLS.readValue(body, type);
        } catch (JacksonException e) {
            throw new BadRequestResponse("The request can't be read: " + e.getOriginalMessage());
        }
    }

    private static void send(Context context, Object answer) {
        context.contentType(ContentType.JSON)
                .result(Json.tree(answer).toString().getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public void close() {
        batches.cancel();
        server.stop();
    }
}
