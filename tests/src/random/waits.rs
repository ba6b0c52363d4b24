//! Locks, and threads that wait for others of their block.
//!
//! Each statement has words of its own, `w[0]` and up, which start as zeros. What a lock guards
//! is a sum, so the order in which threads take it does not matter.

use super::kernel::{Scope, Writer};

/// The header's `kWords`.
const WORDS: u32 = 128;
const WORDS_PER_STATEMENT: u32 = 4;

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Shared,
    Block,
    Grid,
}

impl Writer {
    pub fn has_words_left(&self) -> bool {
        self.words_taken < WORDS
    }

    /// Declares `w`, and `sum` in the results.
    fn take_words(&mut self, place: Place) -> String {
        let (words, sums) = match place {
            Place::Shared => ("shared_words", "BLOCK_SUMS"),
            Place::Block => ("BLOCK_WORDS", "BLOCK_SUMS"),
            Place::Grid => ("GRID_WORDS", "GRID_SUMS"),
        };
        if place == Place::Shared {
            self.prepare("clear_words(shared_words, kWords, t, size);\n");
        }
        let first = self.words_taken;
        self.words_taken += WORDS_PER_STATEMENT;
        format!("unsigned *const w = {words} + {first}, *const sum = {sums} + {first};\n")
    }

    fn fence(&mut self, place: Place) -> &'static str {
        match place == Place::Grid || self.dice.one_in(2) {
            true => "__threadfence();\n",
            false => "__threadfence_block();\n",
        }
    }

    fn poll(&mut self, word: &str) -> String {
        self.one_of([
            format!("peek({word})"),
            format!("peek({word})"),
            format!("atomicAdd({word}, 0)"),
            format!("atomicOr({word}, 0)"),
            format!("atomicMax({word}, 0)"),
            format!("atomicCAS({word}, 0, 0)"),
        ])
    }

    fn signal(&mut self, word: &str, value: &str) -> String {
        let store = self.dice.pick(&["poke", "atomicExch"]);
        format!("{store}({word}, {value});\n")
    }

    /// Goes round until `not_yet`, which it evaluates once for each try, is false.
    fn spin(&mut self, not_yet: &str, place: Place) -> String {
        let (again, other) = (self.name("again"), self.name("again"));
        let done = self.name("done");
        match self.dice.below(8) {
            // The system may keep another block from running for longer than any limit.
            0 | 1 if place != Place::Grid => {
                format!(
                    "for (unsigned tries = 0; WITHIN_LIMIT(tries) && ({not_yet}); ++tries) SPIN;\n"
                )
            }
            2 => format!("do SPIN; while ({not_yet});\n"),
            3 => format!("for (;;) {{\nif (!({not_yet})) break;\n__nanosleep(20);\nSPIN;\n}}\n"),
            4 => format!("{again}: if ({not_yet}) {{\nSPIN;\ngoto {again};\n}}\n"),
            5 if self.features.gotos => format!(
                "if (t % 3 == 1) goto {other};\n{again}: if (!({not_yet})) goto {done};\nSPIN;\n\
                 {other}: if ({not_yet}) {{\nSPIN;\ngoto {again};\n}}\n{done}:;\n"
            ),
            _ => format!("while ({not_yet}) SPIN;\n"),
        }
    }

    pub fn lock(&mut self, scope: &Scope) -> String {
        let place = match self.dice.pick(&[Place::Shared, Place::Block, Place::Grid]) {
            Place::Shared if scope.in_function => Place::Block,
            place => place,
        };
        // Each change of hands between blocks may cost a time slice of the system.
        let who = match self.dice.below(4) {
            _ if place == Place::Grid => "if (t % 29 == 3) ",
            0 => "if (t % 32 == 0) ",
            1 => "if (t % 5 == 1) ",
            _ => "",
        };
        let (words, fence, value) = (self.take_words(place), self.fence(place), self.value(scope));
        let guarded = self.one_of([
            format!("*sum += {value};\n"),
            format!("poke(sum, peek(sum) + {value});\n"),
        ]);
        let (before, not_yet, release) = self.kind_of_lock();
        let inside = format!("{fence}{guarded}{fence}{release}");
        let text = match self.dice.one_in(4) {
            true => format!(
                "for (bool done = false; !done;) {{\n\
                 if ({not_yet}) SPIN;\nelse {{\n{inside}done = true;\n}}\n}}\n"
            ),
            false => self.spin(&not_yet, place) + &inside,
        };
        format!("{who}{{\n{words}{before}{text}}}\n")
    }

    /// What comes before the tries, a try that is false once it has the lock, and the release.
    fn kind_of_lock(&mut self) -> (&'static str, String, String) {
        let clear = self.signal("w", "0");
        match self.dice.below(7) {
            0 => ("", "atomicCAS(w, 0, 1) != 0".into(), clear),
            1 => ("", "atomicExch(w, 1) == 1".into(), clear),
            2 => (
                "",
                "atomicAdd(w, 1) != 0".into(),
                "atomicExch(w, 0);\n".into(),
            ),
            3 => ("", "peek(w) || atomicCAS(w, 0, g + 1)".into(), clear),
            4 => (
                "",
                "atomicOr(w, 4) & 4".into(),
                "atomicAnd(w, ~4u);\n".into(),
            ),
            5 => (
                "unsigned seen;\n",
                "(seen = peek(w)) > 0 || atomicCAS(w, seen, seen + 1) != seen".into(),
                "atomicSub(w, 1);\n".into(),
            ),
            _ => (
                "const unsigned ticket = atomicAdd(w + 1, 1);\n",
                format!("{} != ticket", self.poll("w")),
                self.signal("w", "ticket + 1"),
            ),
        }
    }

    /// All threads of the block come to this statement.
    pub fn wait(&mut self, scope: &Scope) -> String {
        let place = self.dice.pick(&[Place::Shared, Place::Block]);
        let mut text = self.take_words(place);
        if !scope.counters.is_empty() {
            text += &format!("__syncthreads();\nclear_words(w, {WORDS_PER_STATEMENT}, t, size);\n");
        }
        let kinds = [
            Self::flag,
            Self::flags,
            Self::turns,
            Self::counter,
            Self::semaphore,
            Self::ring,
        ];
        text += &self.dice.pick(&kinds)(self, scope, place);
        format!("{{\n{text}}}\n")
    }

    /// Two different threads.
    fn pair(&mut self) -> (u32, u32) {
        let size = self.size();
        let first = self.dice.below(size);
        (first, (first + 1 + self.dice.below(size - 1)) % size)
    }

    /// Two parts for different threads, in either order.
    fn arrange(&mut self, parts: [(String, String); 2]) -> String {
        let mut parts = parts.map(|(who, text)| format!("if ({who}) {{\n{text}}}\n"));
        parts.rotate_left(self.dice.below(2) as usize);
        parts.join(self.dice.pick(&["", "else "]))
    }

    fn flag(&mut self, scope: &Scope, place: Place) -> String {
        let ((writer, reader), fence) = (self.pair(), self.fence(place));
        let readers = match self.dice.below(3) {
            0 => format!("t != {writer}"),
            1 => format!("t / 32 != {writer} / 32"),
            _ => format!("t == {reader}"),
        };
        let (value, not_yet) = (self.value(scope), format!("!{}", self.poll("w")));
        let write = format!("w[1] = {value};\n{fence}{}", self.signal("w", "1"));
        let read = self.spin(&not_yet, place) + fence + &self.keep("w[1]");
        self.arrange([(format!("t == {writer}"), write), (readers, read)])
    }

    /// Each flag is its own message.
    fn flags(&mut self, scope: &Scope, place: Place) -> String {
        let first = self.dice.below(self.size() - 2);
        let reader = (first + 3 + self.dice.below(self.size() - 3)) % self.size();
        let value = format!("{} | 1", self.value(scope));
        let write = self.signal(&format!("w + t - {first}"), &value);
        let polls = ["w", "w + 1", "w + 2"].map(|word| self.poll(word));
        let read = self.spin(&format!("!({})", polls.join(" && ")), place);
        let read = read + &self.keep(&polls.join(" + "));
        let writers = format!("t - {first} < 3");
        self.arrange([(writers, write), (format!("t == {reader}"), read)])
    }

    /// Threads go one after another, upwards or downwards.
    fn turns(&mut self, scope: &Scope, place: Place) -> String {
        let stride = self.dice.pick(&[1, 7, 32]);
        let last = (self.size() - 1) / stride;
        let turn = self.one_of([format!("t / {stride}"), format!("{last} - t / {stride}")]);
        let not_yet = format!("{} != turn", self.poll("w"));
        let (wait, fence) = (self.spin(&not_yet, place), self.fence(place));
        let (value, kept) = (self.value(scope), self.keep("w[1]"));
        let pass = self.signal("w", "turn + 1");
        format!(
            "if (t % {stride} == 0) {{\nconst unsigned turn = {turn};\n\
             {wait}{fence}w[1] = w[1] * 3 + {value};\n{kept}{fence}{pass}}}\n"
        )
    }

    /// A barrier made of a counter.
    fn counter(&mut self, scope: &Scope, place: Place) -> String {
        let not_yet = format!("{} < size", self.poll("w"));
        let (wait, fence) = (self.spin(&not_yet, place), self.fence(place));
        let (value, kept) = (self.value(scope), self.keep("peek(w + 1)"));
        format!("atomicAdd(w + 1, {value});\n{fence}atomicAdd(w, 1);\n{wait}{fence}{kept}")
    }

    /// The first threads take what as many of the last give. No more are taken than were offered.
    fn semaphore(&mut self, _: &Scope, place: Place) -> String {
        let count = 1 + self.dice.below(self.size() / 2);
        let not_yet = self.dice.pick(&[
            "(seen = peek(w)) == 0 || atomicCAS(w, seen, seen - 1) != seen",
            "seen = peek(w), atomicCAS(w, seen, max(seen, 1u) - 1) != seen || seen == 0",
        ]);
        let (wait, fence) = (self.spin(not_yet, place), self.fence(place));
        let take = format!(
            "unsigned seen;\n{wait}{fence}seen = atomicAdd(w + 2, 1);\n{fence}\
             atomicAdd(sum, seen < peek(w + 1));\n"
        );
        let give = format!("atomicAdd(w + 1, 1);\n{fence}atomicAdd(w, 1);\n");
        let givers = format!("t >= size - {count}");
        self.arrange([(format!("t < {count}"), take), (givers, give)])
    }

    /// One thread passes more items to another than the ring has slots.
    fn ring(&mut self, scope: &Scope, place: Place) -> String {
        let (writer, reader) = self.pair();
        let slots = 1 + self.dice.below(WORDS_PER_STATEMENT);
        let items = format!("for (unsigned item = 0; item < n + {slots}; ++item)");
        let value = self.value(scope);
        let full = format!("atomicCAS(w + item % {slots}, 0, ({value} + item * 2) | 1) != 0");
        let write = format!("{items} {{\n{}}}\n", self.spin(&full, place));
        let empty = format!("slot = (slot + 1) % {slots}, (found = atomicExch(w + slot, 0)) == 0");
        let wait = self.spin(&empty, place);
        let read = format!("unsigned slot = 0, found = 0;\n{items} {{\n{wait}*sum += found;\n}}\n");
        self.arrange([
            (format!("t == {writer}"), write),
            (format!("t == {reader}"), read),
        ])
    }
}
