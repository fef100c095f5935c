// Shapes times whole commands on scenarios of many shapes and sizes, to find where the cost
// grows faster than the input. It is an arena command itself, with one task of its own.
//
//	go -C bench run ./shapes                       everything
//	go -C bench run ./shapes -only 'maze 100 '     the rows that match
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/cmd/arena/cli"
)

// countDown is a task as a user would write it, which never sleeps.
type countDown struct {
	From ai.Expr[int] `key:",main,required"`
}

func (t *countDown) Start(c *ai.Context, left *int32) ai.Status {
	*left = int32(t.From.Get(c))
	return ai.Running
}

func (*countDown) Update(_ *ai.Context, left *int32) ai.Status {
	*left--
	if *left > 0 {
		return ai.Running
	}
	return ai.Success
}

var ownTask = ai.NewTask("count_down", "", &countDown{})

var commands = []struct{ name, line string }{
	{"check", "check FILE"},
	{"run", "run FILE --threads 1"},
	{"2 threads", "run FILE --threads 2"},
	{"test", "test FILE --threads 1"},
	{"json", "run FILE --threads 1 --json"},
	{"trace", "run FILE --threads 1 --trace - --ticks 10"},
	{"why", "why FILE crowd[0] --at 119t --threads 1"},
	{"diff", "diff FILE --set x=200 --threads 1"},
}

func main() {
	if len(os.Args) > 1 && os.Args[1] == "arena" {
		os.Args = os.Args[1:]
		cli.Main(ownTask)
	}
	log.SetFlags(0)
	only := flag.String("only", "", "run the rows whose \"shape size \" matches this regular expression")
	which := flag.String("commands", "", "run the commands whose name matches this regular expression")
	keep := flag.String("keep", "", "write the scenarios to this folder, and leave them there")
	patience := flag.Duration("patience", time.Minute, "give up on a command after this long")
	flag.Parse()
	folder := *keep
	if folder == "" {
		folder = must(os.MkdirTemp("", "shapes"))
		defer func() { _ = os.RemoveAll(folder) }()
	}
	fmt.Printf("%-27s", "ms")
	for _, c := range commands {
		if regexp.MustCompile(*which).MatchString(c.name) {
			fmt.Printf("%10s", c.name)
		}
	}
	fmt.Println()
	for _, s := range shapes {
		for _, size := range s.sizes {
			if !regexp.MustCompile(*only).MatchString(fmt.Sprint(s.name, " ", size, " ")) {
				continue
			}
			file := filepath.Join(folder, fmt.Sprintf("%s-%d.yaml", s.name, size))
			must(0, os.WriteFile(file, []byte(s.write(size)), 0o666))
			fmt.Printf("%-11s %7d %-7s", s.name, size, s.grows)
			for _, c := range commands {
				if regexp.MustCompile(*which).MatchString(c.name) {
					fmt.Printf("%10s", timeCommand(c.line, file, *patience))
				}
			}
			fmt.Println()
		}
	}
}

func timeCommand(line, file string, patience time.Duration) string {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	args := strings.Fields("arena " + line)
	args[2] = file
	var complaint strings.Builder
	cmd := exec.CommandContext(ctx, must(os.Executable()), args...)
	cmd.Stderr = &complaint
	began := time.Now()
	if err := cmd.Run(); ctx.Err() != nil {
		return "too long"
	} else if err != nil {
		log.Fatalf("\n%s: %v\n%s", line, err, &complaint)
	}
	return fmt.Sprint(time.Since(began).Milliseconds())
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
