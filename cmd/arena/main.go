// Arena is a 2D game and a workbench for game AI. Run "arena --help".
package main

import "github.com/btarena/arena/cmd/arena/cli"

func main() { cli.Main() }
