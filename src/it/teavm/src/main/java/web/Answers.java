package web;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import tour.Tour;
import tour.Vectors;

/** Hands JavaScript the functions that check.js calls. */
public final class Answers {
    private Answers() {}

    @JSFunctor
    interface Text extends JSObject {
        String get();
    }

    @JSFunctor
    interface Check extends JSObject {
        int check(String file, String text, int longestQueue);
    }

    public static void main(String[] args) {
        export(Vectors::check, Tour::text);
    }

    @JSBody(
            params = {"check", "tour"},
            script = "globalThis.minokick = {check: check, tour: tour};")
    private static native void export(Check check, Text tour);
}
