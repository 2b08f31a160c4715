//! The first pass over a game: where it ends, how large its tree is, and whether it is well formed.
//! Depth is only counted, never recursed into.

use super::Value;
use super::name::Tag;
use super::scanner::{Scanner, Token};
use super::syntax::find_game;
use crate::record::Problem;
use crate::record::charset::Declared;
use crate::record::error::Fault;
use crate::record::source::Source;

#[derive(Clone, Copy, Debug)]
pub(in crate::record) struct Shape<'a> {
    /// From after the game's `(` to the end of the file.
    pub(in crate::record) text: Source<'a>,
    /// The bytes of the nodes before its first setup or move.
    pub(super) preamble: usize,
    pub(in crate::record) declared: Declared,
    pub(in crate::record) nodes: u32,
    pub(in crate::record) lines: u32,
    pub(in crate::record) is_closed: bool,
    /// The first fault, and whether it is on the main line.
    pub(in crate::record) fault: Option<(Fault<'a>, bool)>,
}

impl<'a> Shape<'a> {
    /// Takes the next game. `in_header` is shown each value of the main line that a header can have, with
    /// the number of its node.
    pub(in crate::record) fn take(
        rest: &mut Source<'a>,
        in_header: &mut dyn FnMut(Tag, Value<'a>, u32),
    ) -> Option<Shape<'a>> {
        let Some(text) = find_game(*rest, false) else {
            *rest = rest.without(usize::MAX);
            return None;
        };
        let mut scanner = Scanner::new(text, Declared::NOTHING);
        let (mut nodes, mut lines, mut depth) = (0u32, 1u32, 1usize);
        // `forks` holds from the end of a variation to the next node, which then starts another line.
        let (mut on_main_line, mut forks) = (true, false);
        let (mut first_play, mut fault) = (usize::MAX, None);
        while depth > 0 {
            let (start, nodes_before) = (scanner.rest.place(), nodes);
            while scanner.plain_move().is_some() {
                nodes = nodes.saturating_add(1);
                first_play = first_play.min(start);
            }
            let token = if nodes == nodes_before { Some(scanner.token()) } else { None };
            match token {
                Some(Token::Open) => depth += 1,
                Some(Token::Empty) => depth -= 1,
                Some(Token::Close) => (depth, on_main_line, forks) = (depth - 1, false, true),
                Some(Token::Node) => nodes = nodes.saturating_add(1),
                Some(Token::Stray | Token::Unended) if fault.is_some() => {}
                Some(Token::Stray) => fault = Some((Problem::StrayText.at(scanner.name), on_main_line)),
                Some(Token::Unended) => fault = Some((Problem::OpenValue.at(scanner.name), on_main_line)),
                Some(Token::End) => break,
                None => {}
            }
            if nodes > nodes_before {
                (lines, forks) = (lines.saturating_add(forks.into()), false);
            }
            for (tag, value) in &mut scanner {
                if on_main_line && (tag as usize) < Tag::IN_HEADER {
                    in_header(tag, value, nodes.wrapping_sub(1));
                } else if tag != Tag::Other && tag != Tag::Charset {
                    first_play = first_play.min(start);
                }
            }
            if !on_main_line {
                first_play = first_play.min(start);
            }
        }
        *rest = scanner.rest;
        let preamble = first_play.min(rest.place()) - text.place();
        Some(Shape { text, preamble, declared: scanner.declared, nodes, lines, is_closed: depth == 0, fault })
    }
}
