package cli_test

import (
	"errors"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/btarena/arena/cmd/arena/cli"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"arena": func() { cli.Main() }})
}

// Each script under testdata runs the command as a user would.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata", RequireExplicitExec: true,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": status, "append": appendFile},
	})
}

// status N COMMAND... runs a command that must exit with N.
func status(ts *testscript.TestScript, _ bool, args []string) {
	got := 0
	if exit, ok := errors.AsType[*exec.ExitError](ts.Exec(args[1], args[2:]...)); ok {
		got = exit.ExitCode()
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("the exit status is %d, want %s", got, args[0])
	}
}

// append FILE MORE adds one file to the end of another.
func appendFile(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(ts.ReadFile(args[0])+ts.ReadFile(args[1])), 0o666))
}

func TestEveryCommandsHelpHasAnExample(t *testing.T) {
	help := func(args ...string) string {
		var out strings.Builder
		cli.Run(t.Context(), append(args, "--help"), &out, &out)
		return out.String()
	}
	_, list, _ := strings.Cut(help(), "Available Commands:")
	names := regexp.MustCompile(`(?m)^  ([a-z]+) `).FindAllStringSubmatch(list, -1)
	for _, name := range names {
		if _, examples, _ := strings.Cut(help(name[1]), "Examples:"); !strings.Contains(examples, "arena "+name[1]) {
			t.Errorf("%s has no example", name[1])
		}
	}
	if len(names) < 16 {
		t.Errorf("there are %d commands", len(names))
	}
}
