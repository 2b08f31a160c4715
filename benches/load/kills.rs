//! Keeps games running while the server is killed again and again, and checks that nothing confirmed is lost.

use std::net::SocketAddr;
use std::time::Duration;

use gridstone::net::{Action, News, Secret};
use gridstone::{Move, Player as Side, Rng, record};
use tokio::sync::watch::{self, Receiver};
use tokio::task::JoinSet;
use tokio::time::sleep;

use crate::Outcome;
use crate::pair::{Pair, Player};
use crate::server::Server;

/// Where the server is, and whether that is its last life.
type Life = (SocketAddr, bool);

/// Returns the record of each game that has ended.
pub async fn run(server: &mut Server, games: u32, kills: u32) -> Outcome<Vec<String>> {
    let ((lives, life), mut lanes) = (watch::channel((server.address, false)), JoinSet::new());
    (0..games).for_each(|lane| _ = lanes.spawn(keep_playing(lane, games, life.clone())));
    let mut rng = Rng::new(kills.into());
    for kill in 1..=kills {
        sleep(Duration::from_millis(rng.below(600).into())).await;
        server.kill_and_restart()?;
        lives.send((server.address, kill == kills))?;
    }
    let (mut records, mut returns) = (Vec::new(), 0);
    while let Some(lane) = lanes.join_next().await {
        let (played, returned) = lane??;
        records.extend(played);
        returns += returned;
    }
    println!(
        "after {kills} kills, players returned to their games {returns} times, and missed no confirmed move"
    );
    Ok(records)
}

/// Plays one game after another. Returns their records, and how often they were taken up again.
async fn keep_playing(lane: u32, lanes: u32, mut life: Receiver<Life>) -> Outcome<(Vec<String>, u32)> {
    let (mut records, mut returns) = (Vec::new(), 0);
    for number in (lane..).step_by(lanes as usize) {
        let (address, is_last) = *life.borrow_and_update();
        let Ok(mut pair) = Pair::seat(address, number).await else {
            life.changed().await?;
            continue;
        };
        let secrets = pair.players.each_ref().map(|player| player.client.secret().expect("it is seated"));
        while play_on(&mut pair).await.is_err() {
            let confirmed = pair.players.each_ref().map(moves_of);
            pair.players = return_to(secrets, &mut life).await?;
            if !confirmed
                .iter()
                .all(|moves| pair.players.iter().all(|player| moves_of(player).starts_with(moves)))
            {
                return Err(format!("game {number} has lost a move").into());
            }
            returns += 1;
        }
        let mut text = String::new();
        record::write_text(pair.players[0].client.game(), &mut text)?;
        records.push(text);
        // The server then forgets the match, so that only its record can show the result.
        for player in &mut pair.players {
            let _ = player.act(Action::Leave).await;
        }
        if is_last {
            break;
        }
    }
    Ok((records, returns))
}

async fn play_on(Pair { players, rng }: &mut Pair) -> Outcome<()> {
    while let Some(mv) = players[0].client.game().legal_moves().random(rng) {
        let mover = players[0].client.game().to_move();
        players[mover.index()].act(Action::Play(mv)).await?;
        for player in &mut *players {
            player.until(|news| news == News::Moved(mover, mv)).await?;
        }
    }
    Ok(())
}

async fn return_to(secrets: [Secret; 2], life: &mut Receiver<Life>) -> Outcome<[Player; 2]> {
    loop {
        life.changed().await?;
        let (address, is_last) = *life.borrow_and_update();
        let both = async {
            Ok([Player::back(address, secrets[0]).await?, Player::back(address, secrets[1]).await?])
        };
        match both.await {
            Err(_) if !is_last => {}
            players => return players,
        }
    }
}

fn moves_of(player: &Player) -> Vec<(Side, Move)> {
    player.client.game().played_moves().collect()
}
