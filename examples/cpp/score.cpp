// Scores the first game of Go in an SGF file: `score game.sgf [DEAD STONE...]`.
#include <cstdio>
#include <fstream>
#include <sstream>
#include <string>

#include <gridstone.hpp>

using namespace gridstone;

static int fail(const char *subject, const char *cause) {
    std::fprintf(stderr, "score: %s: %s\n", subject, cause);
    return 1;
}

int main(int argc, char **argv) {
    if (argc < 2) return fail("usage", "score FILE [DEAD STONE...], such as `score game.sgf C3 Q16`");
    std::ifstream file(argv[1], std::ios::binary);
    if (!file) return fail(argv[1], "cannot be opened");
    std::ostringstream contents;
    contents << file.rdbuf();
    const std::string bytes = contents.str();

    Reader reader(bytes.data(), bytes.size());
    Result<Record> record = reader.next();
    if (!record) return fail(argv[1], reader.message());

    FixedGame<Go, 4096> game;
    gridstone_illegal illegal;
    if (Status status = game.replay(*record, &illegal); status == Status::IllegalRecord) {
        return fail(("move " + std::to_string(illegal.number)).c_str(), text(Status(illegal.reason)));
    } else if (status != Status::Ok) {
        return fail(argv[1], text(status));
    }

    // The record may mark dead stones itself. Those on the command line are added.
    const Go end = game.position();
    PointSet dead = *record->dead_stones();
    for (int i = 2; i < argc; i++) {
        Result<Move> named = end.board().parse_move(argv[i]);
        PointSet chain = named->kind == MoveKind::Place ? end.chain(named->point) : PointSet();
        if (chain.empty()) return fail(argv[i], text(named ? Status::NoStone : named.status));
        for (Point stone : chain) (void)dead.put(stone);
    }

    const Count count = *end.count(dead);
    const auto name = [](Player player) { return player == Player::Black ? "Black" : "White"; };
    for (Player player : {Player::Black, Player::White}) {
        const Tally tally = count.tally(player);
        std::printf("%s: %s (territory %u, stones %u, prisoners %u, komi %s)\n", name(player),
                    tally.total.text().c_str(), unsigned(tally.territory), unsigned(tally.stones),
                    unsigned(tally.prisoners), tally.komi.text().c_str());
    }
    if (count.lead().leader() == Player::Nobody) {
        std::puts("Jigo");
    } else {
        std::printf("%s wins by %s\n", name(count.lead().leader()), count.lead().abs().text().c_str());
    }
}
