// Steps through a problem of Go or Gomoku: `problem problem.sgf`. Type a move, or `back`.
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

#include <gridstone.hpp>

using namespace gridstone;

static int fail(const char *subject, const char *cause) {
    std::cerr << "problem: " << subject << ": " << cause << '\n';
    return 1;
}

static void show_comment(const Tree &tree, Node node) {
    if (Result<Value> comment = tree.value(node, "C")) {
        std::vector<char> words(*comment->text(nullptr, 0));
        if (comment->text(words.data(), words.size())) std::cout << words.data() << '\n';
    }
}

int main(int argc, char **argv) {
    if (argc != 2) return fail("usage", "problem FILE");
    std::ifstream file(argv[1], std::ios::binary);
    if (!file) return fail(argv[1], "cannot be opened");
    std::ostringstream contents;
    contents << file.rdbuf();
    const std::string bytes = contents.str();

    Outlines outlines(bytes.data(), bytes.size());
    Result<Outline> outline = outlines.next();
    if (!outline) return fail(argv[1], outlines.message());
    std::vector<char> memory(outline->describe().bytes);
    Tree tree;
    if (Status status = tree.index(*outline, memory.data(), memory.size()); status != Status::Ok) {
        return fail(argv[1], text(status));
    }

    FixedGame<AnyPosition, 1024> game;
    Cursor cursor;
    // The nodes at which it was the solver's turn.
    std::vector<Node> path{Tree::root};
    for (std::string word;;) {
        if (Status status = game.visit(cursor, tree, path.back()); status != Status::Ok) {
            if (path.size() == 1) return fail(argv[1], text(status));
            std::cout << "That line cannot be played: " << text(status) << ".\n";
            path.pop_back();
            continue;
        }
        char diagram[2048];
        if (game.position().diagram(diagram, sizeof diagram)) std::cout << diagram << '\n';
        show_comment(tree, path.back());
        if ((*tree.node(path.back())).first_child == Tree::no_node) std::cout << "The line ends here.\n";

        if (!(std::cout << "> " << std::flush, std::cin >> word)) return 0;
        const Result<Move> move = game.board().parse_move(word.c_str());
        const Result<Node> found = tree.find_move(path.back(), *move);
        if (word == "back") {
            if (path.size() > 1) path.pop_back();
        } else if (!move || !found) {
            std::cout << word << (move ? " is not in the tree.\n" : " is no move. Type one such as B1, or back.\n");
        } else {
            std::cout << word << " is in the tree.\n";
            // The opponent answers with the main line.
            const Node reply = (*tree.node(*found)).first_child;
            if (reply != Tree::no_node) show_comment(tree, *found);
            path.push_back(reply == Tree::no_node ? *found : reply);
        }
    }
}
