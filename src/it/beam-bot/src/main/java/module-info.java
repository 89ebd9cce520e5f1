module bot {
    requires io.github.minokick;
}
