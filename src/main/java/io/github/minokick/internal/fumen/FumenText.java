package io.github.minokick.internal.fumen;

import io.github.minokick.BadInputException;
import io.github.minokick.internal.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the fumens in a text, bare or in links. */
public final class FumenText {
    /** Of any version, so that an old fumen is refused and not passed over; but not the middle of user123@host. */
    private static final Pattern MARKER =
            Pattern.compile("[vmdVMD](11[05]|(?<![A-Za-z]{3})\\d{3}(?!@[\\w-]{1,63}\\.[a-z]))(?:@|%40|%2540)");

    /** Not a URL's fragment, a number such as #2, a hashtag within a line or a row of cells. */
    private static final Pattern COMMENT =
            Pattern.compile("(?:(?<![^\r\n])[ \t\uFEFF]*+#(?!\\d|#*+[._])|[ \t]#++(?=[ \t]|[vmd]11[05]@))[^\r\n]*+");

    private static final Pattern FIRST_WORD = Pattern.compile("[ \\t#]++[A-Za-z0-9+/?]++");

    /** What lies between a link's target and its label in HTML, Markdown or forum tags. */
    private static final Pattern ONE_LINK =
            Pattern.compile("[^<>\\[\\]\"']*+(?:[\"'][^<>]*+>(?:<(?!/)[^<>]*+>){0,3}|\\](?:\\(<?)?)[^<>\\[\\]]*+");

    /** A marker's version, where it ends, and the text from there to the next marker. */
    private record Found(String version, int start, String text) {
        FumenData data() {
            return new FumenData(text);
        }
    }

    /** The text of one fumen in a list, with how many pages come before it and how many it has. */
    public record Listed(String text, int pagesBefore, int pages) {}

    private FumenText() {}

    /** Tells whether a marker such as {@code v115@} stands outside the comments, of a readable version or not. */
    public static boolean hasMarker(String text) {
        return (text.indexOf('@') >= 0 || text.indexOf('%') >= 0)
                && MARKER.matcher(withoutComments(text)).find();
    }

    /** Tells whether a marker stands in a comment, and none outside. */
    public static boolean hasOnlyCommentedMarker(String text) {
        return MARKER.matcher(text).find() && !hasMarker(text);
    }

    /** Reads the only fumen. One in a comment counts if there is no other, since the caller asks for a fumen. */
    public static List<Page> readOne(String input) {
        checkLength(input);
        List<Found> found = find(unescape(hasMarker(input) ? withoutProse(input) : input));
        if (found.isEmpty()) {
            throw new BadInputException(
                    "fumen " + Text.quote(input) + " has no v115@ or v110@; give it whole, such as v115@vhAAgH");
        }
        if (found.size() > 1 && !isOneRepeated(found)) {
            throw new BadInputException("the text holds more than one fumen; give one at a time");
        }
        try {
            return decode(found.get(0));
        } catch (BadInputException e) {
            throw new BadInputException("fumen " + e.getMessage());
        }
    }

    /** A link may hold its fumen again, in a title or in the address of its picture. */
    private static boolean isOneRepeated(List<Found> found) {
        FumenData first = found.get(0).data();
        return first.isClosed()
                && found.stream()
                        .allMatch(other -> other.version().equals(found.get(0).version())
                                && other.data().digits.equals(first.digits));
    }

    /** Reads every fumen outside the comments. */
    public static List<List<Page>> readAll(String input) {
        List<List<Page>> fumens = new ArrayList<>();
        readEach(input, (fumen, pages) -> {
            if (fumen.pagesBefore() + fumen.pages() > Encoding.MAX_PAGES) {
                throw new BadInputException("the fumens have over " + Encoding.MAX_PAGES
                        + " pages in all; split the text into several, or on the command line choose a page with #N");
            }
            fumens.add(pages);
        });
        return fumens;
    }

    /** Checks and lists every fumen outside the comments. It keeps no page, so they may be any number in all. */
    public static List<Listed> list(String input) {
        List<Listed> fumens = new ArrayList<>();
        readEach(input, (fumen, pages) -> fumens.add(fumen));
        return fumens;
    }

    private static void readEach(String input, BiConsumer<Listed, List<Page>> action) {
        checkLength(input);
        String text = unescape(withoutProse(input));
        List<Found> found = find(text);
        int pagesBefore = 0;
        for (int i = 0; i < found.size(); i++) {
            Found fumen = found.get(i);
            List<Page> pages;
            try {
                pages = decode(fumen);
            } catch (BadInputException e) {
                int line = text.substring(0, fumen.start()).split("\r\n|\r|\n", -1).length;
                String which = found.size() == 1 ? "" : (i + 1) + " (line " + line + ") ";
                throw new BadInputException("fumen " + which + e.getMessage());
            }
            action.accept(new Listed("v" + fumen.version() + "@" + fumen.text(), pagesBefore, pages.size()), pages);
            pagesBefore += pages.size();
        }
    }

    private static void checkLength(String input) {
        if (input.length() > Encoding.MAX_TEXT) {
            throw new BadInputException(
                    "fumen has " + input.length() + " characters; use at most " + Encoding.MAX_TEXT);
        }
    }

    /** The # stays, to end the fumen before it. */
    public static String withoutComments(String text) {
        return text.indexOf('#') < 0 ? text : COMMENT.matcher(text).replaceAll("#");
    }

    /** Keeps the first word of a comment without a marker, since that may be the rest of the fumen before it. */
    private static String withoutProse(String text) {
        StringBuilder kept = new StringBuilder();
        int from = 0;
        for (Matcher comment = COMMENT.matcher(text); comment.find(); from = comment.end()) {
            Matcher word = FIRST_WORD.matcher(comment.group());
            boolean mayGoOn =
                    word.lookingAt() && !MARKER.matcher(comment.group()).find();
            kept.append(text, from, comment.start()).append(mayGoOn ? word.group() : "#");
        }
        return kept.append(text, from, text.length()).toString();
    }

    /** Twice, because a link that was passed through a redirect is percent-encoded twice. */
    private static String unescape(String text) {
        return text.indexOf('%') < 0 ? text : Escapes.unescape(Escapes.unescape(text));
    }

    private static List<Found> find(String text) {
        List<Found> found = new ArrayList<>();
        Matcher marker = MARKER.matcher(text);
        boolean linked = false;
        for (boolean more = marker.find(); more; ) {
            String version = marker.group(1);
            int start = marker.end();
            more = marker.find();
            int end = more ? marker.start() : text.length();
            Found fumen = new Found(version, start, text.substring(start, end));
            if (linked) {
                addOtherHalfOfLink(found, fumen);
            } else {
                found.add(fumen);
            }
            linked = more && ONE_LINK.matcher(text).region(start, end).matches();
        }
        return found;
    }

    /** A label that repeats its link's target, whole or shortened, is not a second fumen. */
    private static void addOtherHalfOfLink(List<Found> found, Found fumen) {
        String earlier = found.get(found.size() - 1).data().runAt(0);
        String later = fumen.data().runAt(0);
        if (earlier.startsWith(later)) {
            return;
        }
        if (later.startsWith(earlier)) {
            found.remove(found.size() - 1);
        }
        found.add(fumen);
    }

    private static List<Page> decode(Found fumen) {
        return FumenReader.read(fumen.version(), fumen.data());
    }
}
