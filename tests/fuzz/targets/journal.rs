//! The first byte chooses a game, and the rest are entries of its journal, which get right checksums.
#![no_main]

use gridstone::record::{Flash, Journal};
use gridstone::{AnyPosition, AnyRules, Size, go, gomoku};
use gridstone_fuzz::{AnyGame, check_history};

const PAGE: usize = 8192;
const HEAD: usize = 16;

struct Pages(Vec<u8>);

impl Flash for Pages {
    fn bytes(&self) -> &[u8] {
        &self.0
    }

    fn page_size(&self) -> usize {
        PAGE
    }

    fn erase(&mut self, offset: usize) -> bool {
        self.0[offset..][..PAGE].fill(0xff);
        true
    }

    fn write(&mut self, offset: usize, unit: &[u8]) -> bool {
        self.0[offset..][..unit.len()].copy_from_slice(unit);
        true
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, mut rest)) = bytes.split_first() else { return };
    let games = [AnyRules::Go(go::Rules::CHINESE), AnyRules::Gomoku(gomoku::Rules::RENJU), AnyRules::Boxes];
    let start = AnyGame::new(AnyPosition::new(Size::square(5), games[usize::from(choice % 3)]).unwrap());
    let (mut flash, mut journal) = (Pages(vec![0xff; 2 * PAGE]), Journal::new([0]));
    journal.save(&mut flash, &start).unwrap();

    let (mut crc, mut end) = (crc32fast::Hasher::new(), HEAD + start.save_len());
    crc.update(&[&flash.0[..HEAD - 4], &flash.0[HEAD..end]].concat());
    while let &[_, _, added, changed, ..] = rest
        && let Some(body) = rest.split_off(..4 + 2 * (usize::from(added) + usize::from(changed)))
    {
        crc.update(body);
        flash.write(end, &[body, &crc.clone().finalize().to_le_bytes()].concat());
        end += body.len() + 4;
    }

    let (mut game, mut again) = (AnyGame::default(), AnyGame::default());
    journal = Journal::new([0]);
    if journal.load(&flash, &mut game).is_err() {
        return assert_eq!(game, again);
    }
    check_history(&mut game);
    journal.save(&mut flash, &game).unwrap();
    assert_eq!(Journal::new([0]).load(&flash, &mut again).map(|()| again), Ok(game));
});
