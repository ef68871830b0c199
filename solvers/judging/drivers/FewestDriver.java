import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.util.*;

/** Its arguments are the folder of the student's classes, the method to call, and perhaps "once". */
public class FewestDriver {
    static final PrintStream OUT =
        new PrintStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));

    public static void main(String[] arguments) {
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> {
            while (error.getCause() != null) error = error.getCause();
            error.printStackTrace();
            System.exit(1);
        });
        Runtime.getRuntime().addShutdownHook(new Thread(OUT::flush));
        new Thread(null, () -> {
            try {
                File folder = new File(arguments[0]);
                if (arguments.length == 2) serve(folder, arguments[1]);
                else find(folder, "main").invoke(null, (Object) new String[0]);
            } catch (Exception error) {
                throw new RuntimeException(error);
            }
        }, "main", 1 << 29).start();
    }

    static void serve(File folder, String name) throws Exception {
        BufferedReader questions = new BufferedReader(new InputStreamReader(System.in));
        Method method = find(folder, name);
        for (String line; (line = questions.readLine()) != null; OUT.flush()) {
            System.setOut(new PrintStream(OUT) {
                @Override public void close() { flush(); }
            });
            if (name.equals("main")) runMain(find(folder, name), line.replace('\036', '\n'));
            else call(method, new StringTokenizer(line));
            OUT.print("\n\004\n");
        }
    }

    /** With a new loader, so that every static field is as it would be in a new process. */
    static Method find(File folder, String name) throws Exception {
        ClassLoader loader = new URLClassLoader(new URL[] {folder.toURI().toURL()}, null);
        List<Method> found = new ArrayList<>();
        for (String file : folder.list((_folder, one) -> one.endsWith(".class"))) {
            if (file.startsWith("FewestDriver")) continue;
            for (Method one : loader.loadClass(file.replace(".class", "")).getDeclaredMethods()) {
                if (one.getName().equals(name)) found.add(one);
            }
        }
        found.sort(Comparator
            .comparing((Method one) -> !one.getDeclaringClass().getName().matches("Solution|Main"))
            .thenComparing(one -> !Modifier.isPublic(one.getModifiers()))
            .thenComparing(Method::getParameterCount));
        if (found.isEmpty()) throw new NoSuchMethodException(name);
        found.get(0).setAccessible(true);
        return found.get(0);
    }

    static void runMain(Method main, String input) throws Exception {
        Set<Thread> earlier = Thread.getAllStackTraces().keySet();
        System.setIn(new ByteArrayInputStream(input.getBytes()));
        main.invoke(null, (Object) new String[0]);
        // People start a thread for its larger stack.
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (!earlier.contains(thread) && !thread.isDaemon()) thread.join();
        }
    }

    static void call(Method method, StringTokenizer words) throws Exception {
        List<Object> given = new ArrayList<>();
        for (Type type : method.getGenericParameterTypes()) given.add(read(type, words));
        Constructor<?> maker = method.getDeclaringClass().getDeclaredConstructor();
        maker.setAccessible(true);
        OUT.print("\002" + json(method.invoke(maker.newInstance(), given.toArray())));
    }

    static Object read(Type type, StringTokenizer words) {
        String word = words.nextToken();
        if (type == String.class) return word;
        if (type == char.class) return word.charAt(0);
        int number = Integer.parseInt(word);
        if (type instanceof ParameterizedType) {
            Type item = ((ParameterizedType) type).getActualTypeArguments()[0];
            List<Object> items = new ArrayList<>();
            while (items.size() < number) items.add(read(item, words));
            return items;
        }
        Class<?> item = ((Class<?>) type).getComponentType();
        if (item == null) return number;
        Object items = Array.newInstance(item, number);
        for (int at = 0; at < number; at++) Array.set(items, at, read(item, words));
        return items;
    }

    static String json(Object value) {
        if (value instanceof Collection) value = ((Collection<?>) value).toArray();
        if (value instanceof String) return "\"" + value + "\"";
        if (value == null || !value.getClass().isArray()) return String.valueOf(value);
        StringJoiner all = new StringJoiner(",", "[", "]");
        for (int at = 0; at < Array.getLength(value); at++) all.add(json(Array.get(value, at)));
        return all.toString();
    }
}
