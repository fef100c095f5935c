package game

// Rules is the revision of the rules by which files become runs. It goes up with each
// change after which the same files, seed and input may give another run; CHANGELOG.md
// lists them. Recordings, snapshots and sweeps store it.
const Rules = 5
