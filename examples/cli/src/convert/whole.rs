//! `convert --whole`: a game with all its variations and properties.

use encoding_rs::WINDOWS_1252;
use gridstone::FixedGame;
use gridstone::record::{Node, Outline, Warning};
use gridstone_files::{charset, index};

use super::{Failure, Options, failed};
use crate::reading::Found;

pub fn write(
    options: &Options,
    found: &Found<'_>,
    outline: &Outline<'_>,
    warnings: &mut Vec<String>,
) -> Result<Vec<u8>, Failure> {
    let mut tree = index(outline).map_err(failed)?;
    if !outline.is_closed() {
        warnings.push(Warning::Unclosed.to_string());
    }
    let names = gridstone_files::overridden(&options.reading.overrides());
    if !names.is_empty() {
        let start = FixedGame::<_, 0>::new(*found.record.as_ref().map_err(failed)?.start_position());
        gridstone_files::restate(&mut tree, Node::ROOT, &names, &start).map_err(failed)?;
    }

    let text = charset::text_of(&tree);
    let declared = charset::declared(tree.charset());
    let encoding = options.charset.or(charset::fitting(&text, declared)).unwrap_or_else(|| {
        // With no name, SGF is in Latin-1.
        let encoding = declared.unwrap_or(WINDOWS_1252);
        let (game, name) = (found.index + 1, encoding.name());
        warnings.push(format!("game {game} names no character set that fits its text, and is read as {name}; --charset names another"));
        encoding
    });
    let mut file = Vec::new();
    let mut decoder =
        |bytes: &[u8], take: &mut dyn FnMut(&str)| take(&encoding.decode_without_bom_handling(bytes).0);
    tree.write_utf8(&mut decoder, &mut |bytes| file.extend(bytes));
    Ok(file)
}
