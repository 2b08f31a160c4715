/// A format that games are read from. Those in [`WRITABLE`](Self::WRITABLE) are written too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// SGF, of Go or Gomoku.
    Sgf,
    /// Piskvork's `.psq`, of Gomoku.
    Psq,
    /// The text record.
    Text,
    /// The compact save.
    Save,
    /// Tygem's `.gib`, of Go.
    Gib,
    /// WBaduk's and Cyberoro's `.ngf`, of Go.
    Ngf,
    /// Pandanet's `.ugf` and `.ugi`, of Go.
    Ugf,
}

impl Format {
    /// The formats that [`write`](super::write()) takes, the most widely read first. A save holds any game.
    pub const WRITABLE: &[Format] = &[Format::Sgf, Format::Text, Format::Save];

    /// The usual end of a file's name, without the dot, such as `sgf`, `txt` or `save`.
    pub const fn extension(self) -> &'static str {
        match self {
            Format::Sgf => "sgf",
            Format::Psq => "psq",
            Format::Text => "txt",
            Format::Save => "save",
            Format::Gib => "gib",
            Format::Ngf => "ngf",
            Format::Ugf => "ugf",
        }
    }
}
