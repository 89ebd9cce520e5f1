package io.github.minokick.moves;

import io.github.minokick.Cell;
import io.github.minokick.Piece;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The reference implementation of every search: a {@link Player} presses every sequence of one key, then of two, and so
 * on, each in the order of {@link Key}.
 */
final class ReferenceSearch {
    /** Each player that can be reached, with the first sequence of keys that does so, in the order found. */
    private final Map<Player, List<Key>> players = new LinkedHashMap<>();

    private ReferenceSearch(SearchCase scene, Set<Key> keys) {
        if (!scene.board().fits(scene.start())) {
            return;
        }
        Queue<Player> queue = new ArrayDeque<>(List.of(scene.player()));
        players.put(queue.element(), List.of());
        while (!queue.isEmpty()) {
            Player player = queue.remove();
            for (Key key : keys) {
                player.press(key).filter(next -> !players.containsKey(next)).ifPresent(next -> {
                    List<Key> pressed = new ArrayList<>(players.get(player));
                    pressed.add(key);
                    players.put(next, pressed);
                    queue.add(next);
                });
            }
        }
    }

    static ReferenceSearch of(SearchCase scene) {
        return new ReferenceSearch(scene, keysBut(scene.banned()));
    }

    private static Set<Key> keysBut(Set<Key> banned) {
        Set<Key> keys = EnumSet.allOf(Key.class);
        keys.removeAll(banned);
        return keys;
    }

    /** Returns the pieces at rest, each in the orientation that it arrives in. */
    Set<Piece> resting() {
        return players.keySet().stream()
                .filter(Player::isResting)
                .map(Player::piece)
                .collect(Collectors.toSet());
    }

    Map<List<Cell>, KeyPath> paths() {
        Map<List<Cell>, KeyPath> best = new HashMap<>();
        players.forEach((player, keys) -> {
            if (player.isResting()) {
                keepBetter(best, player, keys);
            }
        });
        return best;
    }

    /** A way that lowers the piece is taken only where it does better than all that do not. */
    Map<List<Cell>, KeyPath> finesse(SearchCase scene) {
        Set<Key> banned = new HashSet<>(scene.banned());
        banned.addAll(List.of(Key.DROP, Key.DOWN));
        Map<List<Cell>, KeyPath> best = new HashMap<>();
        for (ReferenceSearch search : List.of(new ReferenceSearch(scene, keysBut(banned)), this)) {
            search.players.forEach((player, keys) -> keepBetter(best, player.dropped(), keys));
        }
        return best;
    }

    private static void keepBetter(Map<List<Cell>, KeyPath> best, Player player, List<Key> keys) {
        best.merge(
                player.piece().cells(),
                new KeyPath(player.piece(), player.spin(), keys),
                (first, later) -> later.spin().compareTo(first.spin()) > 0 ? later : first);
    }
}
