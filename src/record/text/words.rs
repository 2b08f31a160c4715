//! The words of one line of a text record.

use crate::record::source::{Source, Word, plain, push_char};

/// A line, up to its comment.
#[derive(Clone, Copy)]
pub(super) struct Words<'a>(Source<'a>);

impl<'a> Words<'a> {
    /// The lines of `source` that have a word.
    pub(super) fn lines(source: Source<'a>) -> impl Iterator<Item = Words<'a>> + Clone {
        source.lines().map(Words::new).filter(|line| !line.is_done())
    }

    fn new(mut line: Source<'a>) -> Words<'a> {
        let mut words = Words(line.pass_over(|byte| byte != b'#'));
        words.skip(" ,;");
        words
    }

    /// The rest of the line, from the next word on.
    pub(super) fn text(self) -> Source<'a> {
        self.0
    }

    pub(super) fn is_done(&self) -> bool {
        self.0.is_empty()
    }

    /// The next word, and where it stands. Spaces, commas and semicolons part words, but for the comma of
    /// `h2, 0`. In `h8i9j10` each point is a word.
    pub(super) fn word(&mut self) -> (Word, Source<'a>) {
        let (mut word, start) = (Word::new(), self.0);
        self.read_word(|character| {
            let is_next_point = character.is_ascii_alphabetic() && is_point(without_number(&word));
            // The colour in `B:Q16` is a word too.
            let ends = is_next_point || matches!(without_number(&word), [_, .., b':']);
            (!ends).then(|| push_char(&mut word, character))
        });
        if let [b'h' | b'H' | b'v' | b'V', digits @ ..] = without_number(&word)
            && digits.iter().all(u8::is_ascii_digit)
        {
            let mut ahead = *self;
            ahead.skip(" ");
            if ahead.next_plain() == Some(',') {
                ahead.skip(" ");
                let mut second = Word::new();
                ahead.read_word(|character| {
                    character.is_ascii_digit().then(|| push_char(&mut second, character))
                });
                // In `H8, 2. H9` the comma parts two moves.
                if !second.is_empty() && !matches!({ ahead }.next_plain(), Some('.' | ')' | ':')) {
                    b",".iter().chain(&second).for_each(|&byte| push_char(&mut word, byte.into()));
                    *self = ahead;
                }
            }
        }
        let text = start.until(self.0.place());
        self.skip(" ,;");
        (word, text)
    }

    /// The first word, which may end in `:` or `=`.
    pub(super) fn keyword(&mut self) -> Word {
        let mut word = Word::new();
        while let Some(letter) =
            { *self }.next_plain().filter(|next| !matches!(next, ' ' | ',' | ';' | ':' | '='))
        {
            push_char(&mut word, letter.to_ascii_lowercase());
            self.next_plain();
        }
        self.skip(" ,;:=");
        word
    }

    /// Shows each character of the next word to `take`, however long it is.
    pub(super) fn long_word(&mut self, mut take: impl FnMut(char)) -> Source<'a> {
        let start = self.0;
        self.read_word(|character| {
            take(character);
            Some(())
        });
        let text = start.until(self.0.place());
        self.skip(" ,;");
        text
    }

    /// All that is left of the line.
    pub(super) fn rest(self) -> Word {
        let mut rest = Word::new();
        self.0.fill(&mut rest);
        while rest.last().is_some_and(|last| b" ,;".contains(last)) {
            rest.pop();
        }
        rest
    }

    /// Stops at a separator, or before a character for which `take` returns `None`.
    fn read_word(&mut self, mut take: impl FnMut(char) -> Option<()>) {
        loop {
            let mut ahead = *self;
            match ahead.next_plain() {
                Some(character) if !matches!(character, ' ' | ',' | ';') && take(character).is_some() => {
                    *self = ahead
                }
                _ => return,
            }
        }
    }

    fn skip(&mut self, separators: &str) {
        loop {
            let mut ahead = self.0;
            match ahead.next_char().map(plain) {
                Some(character)
                    if character.is_none_or(|character| {
                        separators.chars().any(|separator| separator == character)
                    }) =>
                {
                    self.0 = ahead
                }
                _ => return,
            }
        }
    }

    fn next_plain(&mut self) -> Option<char> {
        core::iter::from_fn(|| self.0.next_char()).find_map(plain)
    }
}

/// `word` without a move number such as `12.`, `12)`, `12:` or `12...` before it.
pub(super) fn without_number(word: &[u8]) -> &[u8] {
    let after = |text: &'_ [u8], skip: fn(&u8) -> bool| text.iter().take_while(|byte| skip(byte)).count();
    let rest = word.get(after(word, u8::is_ascii_digit)..).unwrap_or_default();
    match after(rest, |byte| b".):".contains(byte)) {
        0 => word,
        marks => rest.get(marks..).unwrap_or_default(),
    }
}

/// Whether `word` is a letter and the number of a row.
pub(super) fn is_point(word: &[u8]) -> bool {
    matches!(word, [b'A'..=b'Z' | b'a'..=b'z', b'0'..=b'9'] | [b'A'..=b'Z' | b'a'..=b'z', b'0'..=b'9', b'0'..=b'9'])
}
