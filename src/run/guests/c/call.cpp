// Builds a board of the type that a learner's C++ function wants, and calls that.
// chosen.h includes their file and defines the EXPLAIN_ macros; the one beside this file is a sample.
// Their file comes late, so that its macros cannot reach the templates.
#include <iterator>
#include <string>
#include <type_traits>

#include "runner.h"

namespace explain {

template <class Board> std::remove_cv_t<std::remove_reference_t<Board>> parameter_of(void (*)(Board));

template <class, class = void> constexpr bool can_grow = false;
template <class List> constexpr bool can_grow<List, std::void_t<decltype(std::declval<List &>().resize(1))>> = true;

// Fills a board, a row or a cell. `depth` is the number of lists between it and a cell.
template <int depth, class Part> void fill(Part &part, int length, const int *&cells) {
    if constexpr (depth == 0 && std::is_same_v<Part, std::string>) {
        part = std::string(1, static_cast<char>(*cells++));
    } else if constexpr (depth == 0) {
        part = static_cast<Part>(*cells++);
    } else {
        if constexpr (std::is_pointer_v<Part>) {
            // Never freed, since the learner may have done so. The spare item ends a string.
            part = new std::remove_cv_t<std::remove_pointer_t<Part>>[static_cast<std::size_t>(length) + 1]();
        } else if constexpr (can_grow<Part>) {
            part.resize(static_cast<std::size_t>(length));
        } else {
            explain_needs_room(length, static_cast<long>(std::size(part)));
        }
        for (int at = 0; at < length; at++) {
            using Item = std::remove_cv_t<std::remove_reference_t<decltype(part[0])>>;
            fill<depth - 1>(const_cast<Item &>(part[at]), length, cells);
        }
    }
}

template <class Answer> void say(const Answer &answer) {
    if constexpr (std::is_same_v<Answer, bool>) {
        explain_truth(answer);
    } else if constexpr (std::is_integral_v<Answer>) {
        explain_number(static_cast<long>(answer));
    } else if constexpr (std::is_pointer_v<Answer>) {
        explain_word(answer);
    } else {
        explain_word(std::string(answer).c_str());
    }
}

struct NoClass {};

}  // namespace explain

#define main explain_their_main
#include "chosen.h"
#undef main

// Inside their class, the parameter's type may use the class's own names.
struct ExplainScope : EXPLAIN_CLASS {
    static void explain_takes(EXPLAIN_PARAMETER);
};

void explain_ask(int explain_side, const int *explain_cells) {
    decltype(explain::parameter_of(&ExplainScope::explain_takes)) explain_board{};
    explain::fill<EXPLAIN_DEPTH>(explain_board, EXPLAIN_DEPTH == 1 ? explain_side * explain_side : explain_side, explain_cells);
    int explain_sizes[EXPLAIN_MOST];
    for (int &explain_size : explain_sizes) explain_size = explain_side;
    explain::say(EXPLAIN_CALL);
}
