/// A format that games are read from, and but for `.psq` written in.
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
}

impl Format {
    /// The formats that [`write`](super::write()) takes, the most widely read first. A save holds any game.
    pub const WRITABLE: &[Format] = &[Format::Sgf, Format::Text, Format::Save];

    /// The usual end of a file's name, without the dot: `sgf`, `psq`, `txt` or `save`.
    pub const fn extension(self) -> &'static str {
        match self {
            Format::Sgf => "sgf",
            Format::Psq => "psq",
            Format::Text => "txt",
            Format::Save => "save",
        }
    }
}
