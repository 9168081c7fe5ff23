package houserule.cli;

import houserule.input.Names;
import houserule.input.Numbers;
import houserule.input.Unreadable;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

@Command(
        name = "houserule",
        description = "Plays D&D 5e fights and sessions under your house rules, once or ten thousand times.",
        synopsisSubcommandLabel = "COMMAND",
        footer = {"", "Start with: houserule init my-campaign", "More on a command: houserule sim --help"})
public final class Main {
    private static final List<Class<?>> COMMANDS = List.of(
            RunCommand.class,
            SimCommand.class,
            AdviseCommand.class,
            CompareCommand.class,
            ImpactCommand.class,
            SweepCommand.class,
            BalanceCommand.class,
            RateCommand.class,
            ValidateCommand.class,
            TestCommand.class,
            ListCommand.class,
            ShowCommand.class,
            ImportCommand.class,
            InitCommand.class,
            ServeCommand.class,
            SchemaCommand.class);
    private static final long SECONDS_TO_WIND_UP = 10;

    private final Terminal terminal;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    private Main(Terminal terminal) {
        this.terminal = terminal;
    }

    public static void main(String[] args) {
        Locale.setDefault(Locale.ROOT);
        Terminal terminal = new Terminal(
                utf8(new StandardOutput()),
                utf8(new FileOutputStream(FileDescriptor.err)),
                System.getProperty("houserule.command", "houserule"),
                isWatched());
        Runtime.getRuntime().addShutdownHook(new Thread(() -> terminal.interrupt(SECONDS_TO_WIND_UP)));
        System.exit(run(terminal, args));
    }

    private static PrintWriter utf8(OutputStream stream) {
        return new PrintWriter(stream, false, StandardCharsets.UTF_8);
    }

    /** Java can't tell whether standard error alone is a terminal, so the shell's launcher says. */
    private static boolean isWatched() {
        String said = System.getProperty("houserule.terminal");
        return said != null ? Boolean.parseBoolean(said) : isTerminal(System.console());
    }

    /** From Java 22 there may be a console though output goes to a file, and only a new method tells. */
    private static boolean isTerminal(@Nullable Console console) {
        try {
            return console != null
                    && (boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException olderJava) {
            return true;
        }
    }

    /** Carries out one call, and gives its exit status. */
    static int run(Terminal terminal, String... args) {
        // Reading a command's options takes time, so the others are left out once one is named.
        List<Class<?>> named = COMMANDS.stream()
                .filter(type -> args.length > 0
                        && type.getAnnotation(Command.class).name().equalsIgnoreCase(args[0]))
                .toList();
        CommandLine line = named.isEmpty() ? commandLine(terminal) : commandLine(terminal, named);
        return line.execute(args.length == 0 ? new String[] {"--help"} : args);
    }

    static CommandLine commandLine(Terminal terminal) {
        return commandLine(
                terminal,
                Stream.concat(COMMANDS.stream(), Stream.of(CommandLine.HelpCommand.class))
                        .toList());
    }

    private static CommandLine commandLine(Terminal terminal, List<Class<?>> commands) {
        CommandLine line = new CommandLine(new Main(terminal));
        commands.forEach(line::addSubcommand);
        line.setOut(terminal.out())
                .setErr(terminal.err())
                .setExpandAtFiles(false)
                .setSubcommandsCaseInsensitive(true)
                .setUsageHelpWidth(100)
                .setUsageHelpLongOptionsMaxWidth(28)
                .registerConverter(int.class, Main::whole)
                .registerConverter(Integer.class, Main::whole)
                .registerConverter(Long.class, Main::seed)
                .setParameterExceptionHandler((wrong, args) -> refuse(wrong, terminal));
        line.getCommandSpec()
                .version("houserule "
                        + Objects.requireNonNullElse(
                                Main.class.getPackage().getImplementationVersion(), "(development)"));
        line.getSubcommands()
                .values()
                .forEach(command -> command.getCommandSpec().usageMessage().abbreviateSynopsis(true));
        return line;
    }

    private static int whole(String text) {
        try {
            return Numbers.whole(text.replace("_", ""));
        } catch (Unreadable e) {
            throw new TypeConversionException(e.getMessage());
        }
    }

    private static Long seed(String text) {
        try {
            return Long.valueOf(text.strip());
        } catch (NumberFormatException e) {
            throw new TypeConversionException(Names.quote(text) + " is not a whole number of up to 18 digits.");
        }
    }

    private static int refuse(ParameterException wrong, Terminal terminal) {
        CommandLine command = wrong.getCommandLine();
        String message = String.valueOf(wrong.getMessage());
        if (wrong instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            String word = unmatched.getUnmatched().get(0);
            if (word.startsWith("-")) {
                message = Names.unknown(
                        "option",
                        word,
                        command.getCommandSpec().options().stream()
                                .map(option -> option.longestName())
                                .toList());
            } else if (command.getParent() == null) {
                message =
                        Names.unknown("command", word, command.getSubcommands().keySet());
            } else {
                message = Names.quote(word) + " is one word too many. Put quotes around anything with a space in it.";
            }
        }
        String name = command.getCommandSpec().qualifiedName();
        terminal.warn(name + ": " + message + "\nSee \"" + name + " --help\".");
        return Task.WRONG;
    }

    Terminal terminal() {
        return terminal;
    }
}
