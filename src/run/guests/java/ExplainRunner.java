import java.io.*;
import java.lang.reflect.*;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Reads a board a line, and writes what the learner's code says to each.
 *
 * <pre>
 * ExplainRunner form=FORM class=CLASS entry=main
 * ExplainRunner form=FORM class=CLASS entry=method|constructor method=NAME arguments=KIND,...
 * </pre>
 *
 * A KIND is board, flat for the board as one list, or side for its size.
 */
public final class ExplainRunner {
    private static final int LONGEST_REPLY = 60;
    private static final int MOST_FRAMES = 12;

    private final String form;
    private final String className;
    private final String entry;
    private final String methodName;
    private final String[] argumentKinds;
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();

    private ExplainRunner(Map<String, String> settings) {
        form = settings.get("form");
        className = settings.get("class");
        entry = settings.get("entry");
        methodName = settings.get("method");
        argumentKinds = settings.getOrDefault("arguments", "").split(",");
    }

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        Map<String, String> settings = new HashMap<>();
        for (String argument : arguments) {
            String[] nameAndValue = argument.split("=", 2);
            settings.put(nameAndValue[0], nameAndValue[1]);
        }
        new ExplainRunner(settings).answerEachBoard();
        System.exit(0);
    }

    private void answerEachBoard() throws IOException, ReflectiveOperationException {
        // The protocol keeps the real streams; the learner's prints and reads go nowhere.
        BufferedReader boards = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        PrintStream replies = new PrintStream(new FileOutputStream(FileDescriptor.out), true, "UTF-8");
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(new PrintStream(printed, true, "UTF-8"));
        for (String line = boards.readLine(); line != null; line = boards.readLine()) {
            String[] cells = line.split(" ");
            if (form.equals("strings")) Arrays.setAll(cells, at -> cells[at].equals("0") ? "." : cells[at]);
            printed.reset();
            try {
                replies.println(asReply(entry.equals("main") ? runMain(cells) : call(cells)));
            } catch (InvocationTargetException | ExceptionInInitializerError error) {
                crash(error.getCause());
            }
        }
    }

    private static String asReply(Object answer) {
        String text = String.valueOf(answer).trim().replaceAll("\\s", " ");
        text = text.substring(Math.max(0, text.length() - LONGEST_REPLY));
        boolean isWord = answer instanceof String || answer instanceof Enum;
        return isWord ? '"' + text + '"' : text;
    }

    private static void crash(Throwable error) {
        System.err.println(error);
        Arrays.stream(error.getStackTrace())
                .filter(frame -> !frame.getClassName().matches("ExplainRunner|.*\\.reflect\\..*"))
                .limit(MOST_FRAMES)
                .forEach(frame -> System.err.println("    at " + frame));
        System.exit(1);
    }

    /** The last line that it prints. Its classes are loaded afresh, as they are in a real run. */
    private String runMain(String[] cells) throws IOException, ReflectiveOperationException {
        StringBuilder input = new StringBuilder();
        int side = side(cells);
        for (int at = 0; at < cells.length; at += side) {
            String[] row = Arrays.copyOfRange(cells, at, at + side);
            input.append(String.join(form.equals("numbers") ? " " : "", row)).append('\n');
        }
        System.setIn(new ByteArrayInputStream(input.toString().getBytes(StandardCharsets.UTF_8)));
        URL[] classes = {ExplainRunner.class.getProtectionDomain().getCodeSource().getLocation()};
        try (URLClassLoader loader = new URLClassLoader(classes, null)) {
            open(loader.loadClass(className).getMethod("main", String[].class)).invoke(null, (Object) new String[0]);
        }
        String text = printed.toString("UTF-8").trim();
        return text.isEmpty() ? null : text.substring(text.lastIndexOf('\n') + 1);
    }

    private Object call(String[] cells) throws ReflectiveOperationException {
        Class<?> owner = Class.forName(className);
        if (entry.equals("constructor")) {
            Constructor<?> constructor = taker(owner.getDeclaredConstructors(), owner.getName());
            return open(owner.getDeclaredMethod(methodName)).invoke(constructor.newInstance(arguments(constructor, cells)));
        }
        Method method = taker(owner.getDeclaredMethods(), methodName);
        Object object = Modifier.isStatic(method.getModifiers()) ? null : open(owner.getDeclaredConstructor()).newInstance();
        return method.invoke(object, arguments(method, cells));
    }

    /** Of overloads, the one for a board has more dimensions than the one for a row. */
    private <T extends Executable> T taker(T[] all, String name) {
        return open(Arrays.stream(all)
                .filter(one -> one.getName().equals(name) && one.getParameterCount() == argumentKinds.length)
                .max(Comparator.comparingInt(ExplainRunner::dimensions))
                .get());
    }

    private static int dimensions(Executable taker) {
        return Arrays.toString(taker.getGenericParameterTypes()).split("[\\[<]").length;
    }

    private static <T extends AccessibleObject> T open(T member) {
        member.setAccessible(true);
        return member;
    }

    private static int side(String[] cells) {
        return (int) Math.round(Math.sqrt(cells.length));
    }

    private Object[] arguments(Executable taker, String[] cells) {
        Type[] types = taker.getGenericParameterTypes();
        Object[] arguments = new Object[argumentKinds.length];
        for (int at = 0; at < arguments.length; at++) {
            if (argumentKinds[at].equals("side")) {
                arguments[at] = side(cells);
            } else {
                arguments[at] = build(types[at], cells, argumentKinds[at].equals("flat") ? 1 : side(cells));
            }
        }
        return arguments;
    }

    /** A board, a row or a cell of the type wanted. Each of its items takes `step` cells. */
    private Object build(Type type, String[] cells, int step) {
        if (type == String.class) return String.join("", cells);
        if (type == char.class || type == Character.class) {
            return form.equals("numbers") ? (char) Integer.parseInt(cells[0]) : cells[0].charAt(0);
        }
        if (type == byte.class || type == Byte.class) return Byte.valueOf(cells[0]);
        if (type == short.class || type == Short.class) return Short.valueOf(cells[0]);
        if (cells.length == 1) return Integer.valueOf(cells[0]);
        boolean isArray = type instanceof Class;
        Type item = isArray ? ((Class<?>) type).getComponentType() : ((ParameterizedType) type).getActualTypeArguments()[0];
        List<Object> items = new ArrayList<>();
        for (int at = 0; at < cells.length; at += step) items.add(build(item, Arrays.copyOfRange(cells, at, at + step), 1));
        if (!isArray) return items;
        Object array = Array.newInstance((Class<?>) item, items.size());
        for (int at = 0; at < items.size(); at++) Array.set(array, at, items.get(at));
        return array;
    }
}
