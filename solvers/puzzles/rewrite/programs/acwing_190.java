import java.util.*;

public class Main {
    static String fewestSteps(String start, String target, List<String[]> rules) {
        if (start.equals(target)) return "0";
        List<Set<String>> seen = List.of(new HashSet<>(Set.of(start)), new HashSet<>(Set.of(target)));
        List<List<String>> levels = Arrays.asList(List.of(start), List.of(target));
        for (int taken = 1; taken <= 10; taken++) {
            int side = levels.get(1).size() < levels.get(0).size() ? 1 : 0;
            List<String> following = new ArrayList<>();
            // A whole level: with less, the first meeting need not be the shortest.
            for (String text : levels.get(side))
                for (String[] rule : rules)
                    for (int at = -1; (at = text.indexOf(rule[side], at + 1)) >= 0;) {
                        String rest = text.substring(at + rule[side].length());
                        String other = text.substring(0, at) + rule[1 - side] + rest;
                        if (seen.get(1 - side).contains(other)) return "" + taken;
                        if (seen.get(side).add(other)) following.add(other);
                    }
            levels.set(side, following);
        }
        return "NO ANSWER!";
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String start = in.next(), target = in.next();
        List<String[]> rules = new ArrayList<>();
        while (in.hasNext()) rules.add(new String[] {in.next(), in.next()});
        System.out.println(fewestSteps(start, target, rules));
    }
}
