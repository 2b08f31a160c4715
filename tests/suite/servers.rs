//! The formats of Tygem, WBaduk and Pandanet.

use gridstone::record::{self, Format, Problem, Warning};
use gridstone::*;

use crate::support::*;

const GIB: &str = "\\HS\n\\[GAMEBLACKNAME=Kuro (3D)\\]\n\\[GAMEWHITENAME=Shiro (5D)\\]\n\\[GAMEDATE=2020- 1- 2-10-00-00\\]\n\
    \\[GAMEINFOMAIN=GRLT:1,ZIPSU:25,DUM:0,GONGJE:5\\]\n\\HE\n\\GS\n2 1 0\nINI 0 1 3 &4\nSTO 0 2 2 15 16\nSKI 0 3\nSTO 0 4 2 0 1\n\\GE\n";
const NGF: &str = "Rated game\n19\nShiro  5D\nKuro  3D\nsite\n3\n0\n0.5\n20200102 [10:00]\n5\nWhite wins by 2.5!\n3\n\
    PMABWQRRQ\nPMACBAAAA\nPMADWBCCB\n";
const UGF: &str = "[Header]\nRule=JPN\nSize=19\nHdcp=3,0.50\nWinner=W,2.50\nPlayerB=Kuro,3D\nPlayerW=Shiro,5D\nDate=2020/01/02,10:00\n\
    [Data]\nPP,B1,0,0\nDD,B1,0,0\nDP,B1,0,0\nPC,W1,1,0\nYA,B1,2,0\nAR,W1,3,0\n[Figure]\nKK,B1,4,0\n";

#[test]
fn each_gives_the_game_that_sgf_does_however_it_was_saved() {
    let expected = legal("(;HA[3]KM[0.5]RE[W+2.5]AB[pd][dp][dd];W[pq];B[];W[ab])");
    for (file, format) in [(GIB, Format::Gib), (NGF, Format::Ngf), (UGF, Format::Ugf)] {
        let utf16 = Vec::from_iter(format!("\u{feff}{file}").encode_utf16().flat_map(u16::to_le_bytes));
        let spellings = [
            file.into(),
            file.replace('\n', "\r\n\r\n"),
            file.replace('\n', " \r"),
            format!("From the club\n\n{file}"),
        ];
        for bytes in spellings.map(String::into_bytes).into_iter().chain([utf16]) {
            let record = record::identify(&bytes).unwrap();
            assert_eq!(
                (record.format(), legal(&bytes)),
                (format, expected.clone()),
                "{}",
                String::from_utf8_lossy(&bytes)
            );
            let value = |name| {
                record.properties().find(|property| property.name() == name).unwrap().value().map(char::from)
            };
            let details = ["PB", "BR", "PW", "WR", "DT"].map(|name| String::from_iter(value(name)));
            assert_eq!(details, ["Kuro", "3D", "Shiro", "5D", "2020-01-02"]);
        }
    }
}

#[test]
fn results_and_komi() {
    let ending = |file: &str, from: &str, to: &str| legal(file.replace(from, to)).ending();
    let (black, white) = (Player::Black, Player::White);
    assert_eq!(ending(GIB, "GRLT:1", "GRLT:0"), Some(Ending::Score(HalfPoints(5))));
    assert_eq!(ending(GIB, "GRLT:1", "GRLT:3"), Some(Ending::Resignation { loser: white }));
    assert_eq!(ending(GIB, "GRLT:1", "GRLT:8"), Some(Ending::Time { loser: black }));
    assert_eq!(
        ending(GIB, "INFOMAIN=GRLT:1,ZIPSU:25,DUM:0,GONGJE:5", "TAG=S0,W4,Z0,G5"),
        Some(Ending::Resignation { loser: black })
    );
    assert_eq!(
        ending(NGF, "White wins by 2.5", "Black wins by resign"),
        Some(Ending::Resignation { loser: white })
    );
    assert_eq!(ending(NGF, "White wins by 2.5", "Black loses on time"), Some(Ending::Time { loser: black }));
    assert_eq!(ending(UGF, "W,2.50", "B,C"), Some(Ending::Resignation { loser: white }));
    // An even game of NGF leaves out the half.
    assert_eq!(go_of(&legal(NGF.replace("3\n0\n0.5", "0\n0\n6"))).rules().komi, HalfPoints(13));
}

#[test]
fn damage_is_named() {
    let error =
        |file: &str, from: &str, to: &str| record::identify(file.replace(from, to).as_bytes()).unwrap_err();
    assert!(error(GIB, "15 16", "15").to_string().starts_with("line 10, column 1: `STO 0 2 2 15`"));
    assert!(error(NGF, "BAAAA", "BAA").to_string().starts_with("line 14, column 1: `PMACBAA`"));
    assert!(error(UGF, "PC,W1", "PC,X1").to_string().starts_with("line 13, column 1: `PC,X1,1,0`"));
    assert_eq!(error(NGF, "\n19\n", "\n").problem(), Problem::BadHeader);
    assert!(record::identify(GIB.replace("\\GE", "").as_bytes()).unwrap().warnings().eq([Warning::Unclosed]));
}

#[test]
fn a_reader_of_one_format_takes_no_other() {
    type Read = fn(&[u8]) -> record::Reader<'_>;
    let readers: [(Read, &str); 6] = [
        (record::read_gib, GIB),
        (record::read_ngf, NGF),
        (record::read_ugf, UGF),
        (record::read_psq, "Piskvorky 9x9, 5:5, 0\n5,5,0"),
        (record::read_sgf::<Gomoku>, "(;GM[4];B[aa])"),
        (record::read_text::<Boxes>, "boxes\nh0,0"),
    ];
    for (read, own) in readers {
        for file in readers.map(|(_, file)| file).into_iter().chain(["(;B[aa])", "go\nA1"]) {
            assert_eq!(read(file.as_bytes()).next().unwrap().is_ok(), file == own, "{file} as {own}");
        }
    }
}
