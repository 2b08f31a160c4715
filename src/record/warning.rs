use core::fmt;

/// Something in a record that was read past.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    /// SGF's `RU` names no rules that are known here, so the default applies.
    UnknownRules,
    /// SGF's `KM` is no komi, so it is 0.
    UnknownKomi,
    /// Only the main line was read.
    Variations,
    /// The file ends before the game's last `)`, or in GIB before `\GE`.
    Unclosed,
    /// SGF's `RU` asks for a tax on groups, or for none in seki, and the count does not follow that.
    Tax,
    /// SGF's `RU` asks for the button, half a point for the first pass, and the count leaves it out.
    Button,
    /// The record has a handicap but no stones for it, and the board has no usual points for so many.
    Handicap,
    /// SGF's `KM` is 0, but the result has a half point, as in many of Fox's files. The komi stays 0.
    MissingKomi,
}

impl Warning {
    pub(super) const ALL: [Warning; 8] = [
        Warning::UnknownRules,
        Warning::UnknownKomi,
        Warning::Variations,
        Warning::Unclosed,
        Warning::Tax,
        Warning::Button,
        Warning::Handicap,
        Warning::MissingKomi,
    ];

    pub(super) const fn bit(self) -> u16 {
        1 << self as u8
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Warning::UnknownRules => "the rules in RU are not known, so the default rules apply",
            Warning::UnknownKomi => "the komi in KM cannot be read, so it is 0",
            Warning::Tax => {
                "the tax in RU is not followed: seki alone is taxed, and only when territory is counted"
            }
            Warning::Button => {
                "the button in RU is not followed, so the first pass is not worth half a point"
            }
            Warning::Variations => "variations are left out",
            Warning::Unclosed => "the game's closing mark is missing; the file may be cut short",
            Warning::Handicap => "the handicap has no stones, and this board has no usual points for them",
            Warning::MissingKomi => "KM is 0, but the result has a half point, so the komi may be missing",
        })
    }
}
