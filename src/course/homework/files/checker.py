def is_valid(board: "list[list[int]]") -> bool:
    """{rule}

    {cells}
    {boxes}
    """
    # Your checker goes here.
    return True


# ----------------------------------------------------------------------
# {tests}
# {letters}

PARTS: "list[str]" = [
    # {parts}
]
TESTS: "list[tuple[int, str, str]]" = [
    # {boards}
]


def parse_board(text: str) -> "list[list[int]]":
    rows = text.replace(" ", "").replace("//", "/").split("/")
    return [[int(cell, 36) for cell in row] for row in rows]


def print_board(heading: str, text: str) -> None:
    print("\n" + heading + "\n\n" + text.replace("/", "\n") + "\n", flush=True)


def first_failed_test(part: int, expected: bool) -> "tuple[str, str] | None":
    for its_part, complaint, text in TESTS:
        if its_part != part:
            continue
        try:
            answer = is_valid(parse_board(text))
        except Exception:
            print_board("{crashed}", text)
            raise
        if answer not in (True, False):
            return "{no_answer} " + repr(answer), text
        if answer != expected:
            return complaint, text
    return None


def main() -> None:
    wrong_board = None
    for part, praise in enumerate(PARTS):
        failed = first_failed_test(part, expected=part == 0)
        print(failed[0] if failed else praise)
        if failed and not wrong_board:
            wrong_board = failed[1]
        if failed and part == 0:
            print("{good_first}")
            break
    if wrong_board:
        print_board("{wrong}", wrong_board)
        raise SystemExit(1)
    print("\n{passed}")


if __name__ == "__main__":
    main()
