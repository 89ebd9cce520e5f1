package playground;

import io.github.minokick.Offset;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.compare.ComparisonReport;
import io.github.minokick.compare.Counterexample;
import io.github.minokick.compare.Diagnosis;
import io.github.minokick.internal.report.Block;
import io.github.minokick.internal.report.ReportAccess;
import io.github.minokick.spin.SpinRule;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.teavm.jso.JSObject;

/** A comparison's report as data. */
record Verdicts(ComparisonReport report, RotationSystem reference, SpinRule rule) {
    JSObject data() {
        List<Diagnosis.KickLists> differing = new ArrayList<>(report.diagnosis().rows());
        differing.removeIf(row -> row.reference().equals(row.candidate()));
        return new Data()
                .with("verdict", Lane.name(report.verdict()))
                .with("summary", report.summary())
                .with("causes", Data.list(warnings(), Data::text))
                .with("transitions", Data.list(report.verdicts().keySet(), this::transition))
                .with("lists", Data.list(differing, Verdicts::lists))
                .done();
    }

    private JSObject transition(Transition transition) {
        Data data = new Data()
                .with("name", transition.toString())
                .with("verdict", Lane.name(report.verdicts().get(transition)));
        for (Counterexample example : report.counterexamples()) {
            if (example.transition().equals(transition)) {
                data.with("counterexample", counterexample(example));
            }
        }
        return data.done();
    }

    private JSObject counterexample(Counterexample example) {
        return new Data()
                .with("board", example.board().toString())
                .with("piece", example.start().toString())
                .with("turn", example.transition().turn().id())
                .with("summary", example.summary())
                .with("lanes", Data.list(example.answers(), answer -> lane(example, answer)))
                .done();
    }

    /** The recorded answer, since the page cannot replay the earlier turns that may have led to it. */
    private JSObject lane(Counterexample example, Counterexample.Answer answer) {
        Lane lane = new Lane(new Lane.Start(reference, rule, example.board(), example.start()));
        Rotation rotation = answer.rotation();
        String asked = rotation.start() + " " + example.transition().turn().id() + " ";
        String result = answer.text()
                .substring(answer.text().indexOf(asked) + asked.length())
                .split("\n")[0];
        boolean isSound = rotation.turned() ? example.board().fits(rotation.piece()) : result.equals("is blocked");
        return (isSound ? lane.show(rotation, answer.attempts(), answer.text()) : lane.fail(rotation, result)).data();
    }

    /** Returns the report's warnings, which are any crash, bad result or overlap and then the causes. */
    private List<String> warnings() {
        List<String> lines = new ArrayList<>(ReportAccess.blocks(report).stream()
                .filter(block -> block instanceof Block.Paragraphs each && each.tone() == Block.Tone.BAD)
                .limit(1)
                .flatMap(block -> ((Block.Paragraphs) block).lines().stream())
                .toList());
        // Where one kind of failure is all that was seen, it is the cause, and "no cause was found" would mislead.
        if (lines.size() != 1 || !report.diagnosis().causeIds().isEmpty()) {
            lines.addAll(report.diagnosis().explanations());
        }
        return lines;
    }

    private static JSObject lists(Diagnosis.KickLists row) {
        return new Data()
                .with("label", row.label())
                .with("reference", kicks(row.reference()))
                .with("candidate", kicks(row.candidate()))
                .done();
    }

    private static JSObject kicks(Optional<List<Offset>> list) {
        return Data.list(list.orElse(List.of()), Data::text);
    }
}
