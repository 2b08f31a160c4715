//! The words of one line of a text record.

use crate::record::Location;
use crate::record::source::{Source, Word, plain, plain_word, push_char};

/// A line, up to its comment.
#[derive(Clone, Copy)]
pub(super) struct Words<'a>(Source<'a>);

impl<'a> Words<'a> {
    /// The lines of `source` that have a word.
    pub(super) fn lines(mut source: Source<'a>) -> impl Iterator<Item = Words<'a>> + Clone {
        core::iter::from_fn(move || source.next_line()).map(Words::new).filter(|line| !line.is_done())
    }

    pub(super) fn new(line: Source<'a>) -> Words<'a> {
        let mut end = line;
        end.pass_over(|byte| byte != b'#');
        let mut words = Words(line.until(&end));
        words.skip(" ,;");
        words
    }

    /// Where the next word starts.
    pub(super) fn location(&self) -> Location {
        self.0.location()
    }

    pub(super) fn is_done(&self) -> bool {
        self.0.peek().is_none()
    }

    /// The next word. Spaces, commas and semicolons part words, but for the comma of `h2, 0`.
    pub(super) fn word(&mut self) -> Word {
        let mut word = Word::new();
        self.read_word(|character| push_char(&mut word, character));
        if let [b'h' | b'H' | b'v' | b'V', digits @ ..] = without_number(&word)
            && digits.iter().all(u8::is_ascii_digit)
        {
            let mut ahead = *self;
            ahead.skip(" ");
            if ahead.next_plain() == Some(',') {
                ahead.skip(" ");
                let mut second = Word::new();
                ahead.read_word(|character| push_char(&mut second, character));
                // In `H8, 2. H9` the comma parts two moves.
                if !second.is_empty() && second.iter().all(u8::is_ascii_digit) {
                    b",".iter().chain(&second).for_each(|&byte| push_char(&mut word, byte.into()));
                    *self = ahead;
                }
            }
        }
        self.skip(" ,;");
        word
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
    pub(super) fn long_word(&mut self, take: impl FnMut(char)) {
        self.read_word(take);
        self.skip(" ,;");
    }

    /// All that is left of the line.
    pub(super) fn rest(self) -> Word {
        let mut rest = plain_word(self.0);
        while rest.last().is_some_and(|last| b" ,;".contains(last)) {
            rest.pop();
        }
        rest
    }

    fn read_word(&mut self, mut take: impl FnMut(char)) {
        loop {
            let mut ahead = *self;
            match ahead.next_plain() {
                Some(' ' | ',' | ';') | None => return,
                Some(character) => take(character),
            }
            *self = ahead;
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
