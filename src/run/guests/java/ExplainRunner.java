import java.io.*;
import java.lang.reflect.*;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Reads a board a line, and writes what the learner's code says to each.
 *
 * <pre>
 * ExplainRunner FORM CLASS main
 * ExplainRunner FORM CLASS method|constructor NAME ARGUMENTS
 * </pre>
 *
 * ARGUMENTS has a letter for each: b for the board, f for the board as one list, n for its side.
 */
public final class ExplainRunner {
    private ExplainRunner() {}

    public static void main(String[] words) throws IOException, ReflectiveOperationException {
        // The protocol keeps the real streams; the learner's prints and reads go nowhere.
        BufferedReader boards = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        PrintStream answers = new PrintStream(new FileOutputStream(FileDescriptor.out), true, "UTF-8");
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(new PrintStream(printed, true, "UTF-8"));
        for (String line; (line = boards.readLine()) != null; printed.reset()) {
            String[] cells = line.split(" ");
            if (words[0].equals("strings")) Arrays.setAll(cells, at -> cells[at].equals("0") ? "." : cells[at]);
            try {
                Object answer = words[2].equals("main") ? runMain(words, cells, printed) : call(words, cells);
                String text = String.valueOf(answer).trim().replaceAll("\\s", " ");
                text = text.substring(Math.max(0, text.length() - 60));
                answers.println(answer instanceof String || answer instanceof Enum ? '"' + text + '"' : text);
            } catch (InvocationTargetException | ExceptionInInitializerError error) {
                System.err.println(error.getCause());
                Arrays.stream(error.getCause().getStackTrace())
                        .filter(frame -> !frame.getClassName().matches("ExplainRunner|.*\\.reflect\\..*"))
                        .limit(12)
                        .forEach(frame -> System.err.println("    at " + frame));
                System.exit(1);
            }
        }
        System.exit(0);
    }

    /** The last line that it prints. Its classes are loaded afresh, as they are in a real run. */
    private static String runMain(String[] words, String[] cells, ByteArrayOutputStream printed)
            throws IOException, ReflectiveOperationException {
        StringBuilder input = new StringBuilder();
        for (int at = 0; at < cells.length; at++) {
            input.append(cells[at]).append((at + 1) % side(cells) == 0 ? "\n" : words[0].equals("numbers") ? " " : "");
        }
        System.setIn(new ByteArrayInputStream(input.toString().getBytes(StandardCharsets.UTF_8)));
        URL[] classes = {ExplainRunner.class.getProtectionDomain().getCodeSource().getLocation()};
        try (URLClassLoader loader = new URLClassLoader(classes, null)) {
            open(loader.loadClass(words[1]).getMethod("main", String[].class)).invoke(null, (Object) new String[0]);
        }
        String text = printed.toString("UTF-8").trim();
        return text.isEmpty() ? null : text.substring(text.lastIndexOf('\n') + 1);
    }

    private static Object call(String[] words, String[] cells) throws ReflectiveOperationException {
        Class<?> owner = Class.forName(words[1]);
        String name = words[3], letters = words[4];
        if (words[2].equals("constructor")) {
            Constructor<?> constructor = taker(owner.getDeclaredConstructors(), owner.getName(), letters);
            return open(owner.getDeclaredMethod(name)).invoke(constructor.newInstance(arguments(constructor, words, cells)));
        }
        Method method = taker(owner.getDeclaredMethods(), name, letters);
        Object object = Modifier.isStatic(method.getModifiers()) ? null : open(owner.getDeclaredConstructor()).newInstance();
        return method.invoke(object, arguments(method, words, cells));
    }

    /** Of overloads, the one for a board has a longer type than the one for a row. */
    private static <T extends Executable> T taker(T[] all, String name, String letters) {
        return open(Arrays.stream(all)
                .filter(one -> one.getName().equals(name) && one.getParameterCount() == letters.length())
                .max(Comparator.comparingInt(one -> Arrays.toString(one.getGenericParameterTypes()).split("[\\[<]").length))
                .get());
    }

    private static <T extends AccessibleObject> T open(T member) {
        member.setAccessible(true);
        return member;
    }

    private static int side(String[] cells) {
        return (int) Math.round(Math.sqrt(cells.length));
    }

    private static Object[] arguments(Executable taker, String[] words, String[] cells) {
        Object[] arguments = new Object[words[4].length()];
        Arrays.setAll(arguments, at -> {
            char letter = words[4].charAt(at);
            int step = letter == 'f' ? 1 : side(cells);
            return letter == 'n' ? (Object) step : build(taker.getGenericParameterTypes()[at], cells, step, words[0]);
        });
        return arguments;
    }

    /** A board, a row or a cell of the type wanted. Each of its items takes `step` cells. */
    private static Object build(Type type, String[] cells, int step, String form) {
        if (type == String.class) return String.join("", cells);
        if (type == char.class || type == Character.class) {
            return form.equals("numbers") ? (char) Integer.parseInt(cells[0]) : cells[0].charAt(0);
        }
        if (type == byte.class || type == Byte.class) return Byte.valueOf(cells[0]);
        if (type == short.class || type == Short.class) return Short.valueOf(cells[0]);
        if (cells.length == 1) return Integer.valueOf(cells[0]);
        Type item = type instanceof Class ? ((Class<?>) type).getComponentType() : ((ParameterizedType) type).getActualTypeArguments()[0];
        List<Object> items = new ArrayList<>();
        for (int at = 0; at < cells.length; at += step) items.add(build(item, Arrays.copyOfRange(cells, at, at + step), 1, form));
        if (!(type instanceof Class)) return items;
        Object array = Array.newInstance((Class<?>) item, items.size());
        for (int at = 0; at < items.size(); at++) Array.set(array, at, items.get(at));
        return array;
    }
}
