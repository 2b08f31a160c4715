//! The games of a collection, and the main line of each. Depth is only counted, never recursed into.

use super::lexer::{Lexer, PropertyName, Token};
use super::syntax::{is_blank, starts_property};
use super::value::Value;
use crate::record::replay::Replay;
use crate::record::source::{Source, plain_word};
use crate::record::{Problem, ReadError, Warning};

/// Moves to just after the `(` of the next game. Other brackets may stand in the text before it.
pub(in crate::record) fn find_game(source: &mut Source<'_>, skip_comments: bool) -> bool {
    loop {
        source.pass_over(|byte| byte != b'(' && !(skip_comments && byte == b'#'));
        match source.next() {
            None => return false,
            Some(0x23) => source.pass_over(|byte| byte != b'\n' && byte != b'\r'),
            Some(_) => {
                let mut ahead = *source;
                ahead.pass_over(is_blank);
                if ahead.peek_ascii() == Some(b';') || starts_property(ahead) {
                    return true;
                }
            }
        }
    }
}

/// Takes the next game, from after its `(` to after its `)`.
pub(in crate::record) fn next_game<'a>(rest: &mut Source<'a>) -> Option<Source<'a>> {
    let start = find_game(rest, false).then_some(*rest)?;
    let (mut lexer, mut depth) = (Lexer::new(start), 1usize);
    while depth > 0 {
        match lexer.next() {
            Some(Token::Open) => depth += 1,
            Some(Token::Close) => depth -= 1,
            Some(_) => {}
            None => break,
        }
    }
    *rest = lexer.source;
    Some(start.until(rest))
}

/// Refuses a main line that is not well formed, and warns of what lies beyond it.
#[inline(never)]
pub(super) fn check_shape(game: Source<'_>, replay: &mut Replay<'_>) -> Result<(), ReadError> {
    let (mut opened, mut closed) = (1usize, 0usize);
    for token in Lexer::new(game) {
        match token {
            Token::Open if closed > 0 => {
                replay.warn(Warning::Variations);
                opened += 1;
            }
            Token::Open => opened += 1,
            Token::Close => closed += 1,
            Token::Stray(text) if closed == 0 => {
                return Err(Problem::StrayText.at(text.location(), plain_word(text).trim_ascii()));
            }
            Token::OpenValue(location) if closed == 0 => return Err(Problem::OpenValue.at(location, b"")),
            _ => {}
        }
    }
    if closed < opened {
        replay.warn(Warning::Unclosed);
    }
    Ok(())
}

/// The values of one node, each with its property's name.
#[derive(Clone)]
pub(super) struct Node<'a>(Lexer<'a>);

impl<'a> Iterator for Node<'a> {
    type Item = (PropertyName, Value<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        if let Token::Value(name, value) = self.0.next()? { Some((name, value)) } else { None }
    }
}

/// The main line takes the first branch of every fork, so it ends at the first `)`.
pub(super) fn main_line(game: Source<'_>) -> impl Iterator<Item = Node<'_>> {
    let mut rest = Some(Lexer::new(game));
    core::iter::from_fn(move || {
        let lexer = rest.as_mut()?;
        let node = Node(lexer.clone());
        if !matches!(lexer.find(|token| !matches!(token, Token::Value(..))), Some(Token::Open | Token::Node))
        {
            rest = None;
        }
        Some(node)
    })
}
