version: "2"
linters:
  default: standard
  enable: [errorlint, gocritic, nilerr, unconvert, unparam, usetesting, wastedassign]
  settings:
    errcheck:
      exclude-functions:
        - (*os.File).Close # deferred, after a read or after a checked Close
        - os.Remove # of a temporary file
        - fmt.Fprintf(*github.com/zeebo/xxh3.Hasher)
        - fmt.Fprintln(*github.com/zeebo/xxh3.Hasher)
