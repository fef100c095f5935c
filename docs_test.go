package arena_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/btarena/arena/cmd/arena/cli"
	"github.com/btarena/arena/controller"
	"github.com/btarena/arena/game/explain"
	"github.com/btarena/arena/game/simtest"
)

var (
	snippet  = regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```")
	fileName = regexp.MustCompile(`^# (\S+\.yaml)\n`)
	link     = regexp.MustCompile(`\]\(([^):#]+)[^):]*\)`)
)

func TestTheReferenceIsTheRegistrys(t *testing.T) {
	want := explain.Reference(controller.NewRegistry())
	if *simtest.Update {
		must(t, os.WriteFile("docs/nodes.md", []byte(want), 0o666))
	}
	if got, err := os.ReadFile("docs/nodes.md"); err != nil || string(got) != want {
		t.Errorf("docs/nodes.md is out of date; run go test . -update (%v)", err)
	}
}

// Each page is played through in a folder of its own. A yaml snippet is saved under
// the name in its first line and checked, a console snippet is run and its output
// compared, and a go snippet must stand in a file that the tests build.
func TestDocs(t *testing.T) {
	pages, _ := filepath.Glob("docs/*.md")
	sources := allSources(t)
	for _, page := range append(pages, "README.md") {
		t.Run(page, func(t *testing.T) {
			text, err := os.ReadFile(page)
			must(t, err)
			for _, target := range link.FindAllStringSubmatch(snippet.ReplaceAllString(string(text), ""), -1) {
				_, err := os.Stat(filepath.Join(filepath.Dir(page), target[1]))
				must(t, err)
			}
			t.Chdir(t.TempDir())
			for _, match := range snippet.FindAllStringSubmatch(string(text), -1) {
				switch language, body := match[1], match[2]; language {
				case "yaml":
					if !strings.HasPrefix(body, "game: waves\n") {
						saveAndCheck(t, body)
					} else if !strings.Contains(sources, squeeze(body)) {
						t.Errorf("no test of waves has:\n%s", body)
					}
				case "console":
					playConsole(t, body)
				case "go":
					if !strings.Contains(sources, squeeze(body)) {
						t.Errorf("no Go file has:\n%s", body)
					}
				case "sh": // opens a window, or is run by .ci/run
				default:
					t.Errorf("nothing checks a snippet in %q", language)
				}
			}
		})
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func squeeze(text string) string { return strings.Join(strings.Fields(text), " ") }

func allSources(t *testing.T) string {
	var all strings.Builder
	must(t, filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" && filepath.Base(filepath.Dir(path)) != "tests" {
			return err
		}
		text, err := os.ReadFile(path)
		all.WriteString(squeeze(string(text)))
		return err
	}))
	return all.String()
}

func arena(t *testing.T, args ...string) (output string, status int) {
	var out strings.Builder
	status = cli.Run(t.Context(), args, &out, &out)
	return out.String(), status
}

func saveAndCheck(t *testing.T, body string) {
	name := fileName.FindStringSubmatch(body)
	if name == nil {
		t.Fatalf("this snippet does not begin with its file's name:\n%s", body)
	}
	must(t, os.WriteFile(name[1], []byte(body), 0o666))
	command := "check"
	if strings.Contains(body, "\nexpect:") {
		command = "test"
	}
	if output, status := arena(t, command, name[1]); status != 0 && !strings.Contains(body, "# wrong") {
		t.Errorf("arena %s %s:\n%s", command, name[1], output)
	}
}

// playConsole lets "..." in the output stand for anything.
func playConsole(t *testing.T, body string) {
	for _, exchange := range strings.Split("\n"+body, "\n$ ")[1:] {
		command, want, _ := strings.Cut(exchange, "\n")
		if strings.HasPrefix(command, "waves ") { // its own tests run it
			continue
		}
		got, _ := arena(t, strings.Fields(command)[1:]...)
		pattern := "^" + regexp.MustCompile(` ?\\\.\\\.\\\. ?`).ReplaceAllString(regexp.QuoteMeta(squeeze(want)), ".*") + "$"
		if !regexp.MustCompile(pattern).MatchString(squeeze(got)) {
			t.Errorf("$ %s\ngot:\n%s\nwant:\n%s", command, got, want)
		}
	}
}
