//! The two players of one game, each on a socket of their own.

use std::net::SocketAddr;
use std::time::Duration;

use gridstone::net::{Action, Client, News, Room, Secret, Stage, Terms};
use gridstone::{AnyPosition, Boxes, FixedGame, Position, Rng, record};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until};

use crate::{MOVES_PER_GAME, Outcome};

const CAPACITY: usize = MOVES_PER_GAME as usize;

pub struct Pair {
    pub players: [Player; 2],
    pub rng: Rng,
}

pub struct Played {
    pub record: String,
    /// From the time that each move was due until both players had been told of it.
    pub delays: Vec<Duration>,
}

impl Pair {
    pub async fn seat(server: SocketAddr, game: u32) -> Outcome<Pair> {
        let client =
            || Client::new(FixedGame::default(), Terms::parse("boxes 6x6"), Room::parse(game.to_string()));
        let mut first = Player::connect(server, client()).await?;
        first.until(|news| news == News::Waiting).await?;
        let mut players = [first, Player::connect(server, client()).await?];
        for player in &mut players {
            player.until(|news| matches!(news, News::Ready { .. })).await?;
        }
        Ok(Pair { players, rng: Rng::new(game.into()) })
    }

    /// Plays random moves, and holds all that the server says against a game of its own.
    pub async fn play(mut self, mut due: Instant, period: Duration) -> Outcome<Played> {
        let (mut game, mut delays) = (FixedGame::<Boxes, CAPACITY>::default(), Vec::with_capacity(CAPACITY));
        while let Some(mv) = game.position().random_move(&mut self.rng) {
            sleep_until(due).await;
            let mover = game.play(mv)?.player;
            self.players[mover.index()].act(Action::Play(mv)).await?;
            for player in &mut self.players {
                player.until(|news| news == News::Moved(mover, mv)).await?;
            }
            delays.push(due.elapsed());
            due += period;
        }
        let rightful = game.standing().winner();
        for player in &mut self.players {
            player.until(|news| matches!(news, News::Over { winner, .. } if winner == rightful)).await?;
            if *player.client.game().position() != AnyPosition::from(*game.position()) {
                return Err("a player's board is wrong".into());
            }
        }
        let mut record = String::new();
        record::write_text(&game, &mut record)?;
        Ok(Played { record, delays })
    }
}

type BoxesClient = Client<FixedGame<AnyPosition, CAPACITY>>;

pub struct Player {
    stream: TcpStream,
    pub client: BoxesClient,
    unread: Vec<u8>,
}

// Nothing here waits long enough to need a ping, so the clients' clocks stand still.
impl Player {
    /// Returns with nothing but the secret, and so has the game as the server knows it.
    pub async fn back(server: SocketAddr, secret: Secret) -> Outcome<Player> {
        let mut player = Player::connect(server, Client::returning(FixedGame::default(), secret)).await?;
        player.until(|news| matches!(news, News::Ready { .. })).await.map(|()| player)
    }

    async fn connect(server: SocketAddr, mut client: BoxesClient) -> Outcome<Player> {
        let (mut stream, mut lines) = (TcpStream::connect(server).await?, Vec::new());
        client.greet(0, 0, &mut |line| lines.extend(line));
        stream.set_nodelay(true)?;
        stream.write_all(&lines).await?;
        Ok(Player { stream, client, unread: Vec::new() })
    }

    pub async fn act(&mut self, action: Action) -> Outcome<()> {
        let mut lines = Vec::new();
        self.client.act(action, 0, &mut |line| lines.extend(line))?;
        Ok(self.stream.write_all(&lines).await?)
    }

    /// Reads up to the `expected` news. Only the greeting and a return may come before it.
    pub async fn until(&mut self, expected: impl Fn(News) -> bool) -> Outcome<()> {
        loop {
            let mut rest = self.unread.as_slice();
            let update = self.client.receive(&mut rest, 0, &mut |_| {})?;
            self.unread.drain(..self.unread.len() - rest.len());
            match update.map(|update| update.news) {
                Some(news) if expected(news) => return Ok(()),
                Some(News::Back(_)) => {}
                Some(_) if self.client.stage() == Stage::Connecting => {}
                Some(news) => return Err(format!("the server sent {news:?}").into()),
                None if self.stream.read_buf(&mut self.unread).await? == 0 => {
                    return Err("the server closed a link".into());
                }
                None => {}
            }
        }
    }
}
