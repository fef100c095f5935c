package explore

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/zeebo/xxh3"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/internal/wholefile"
	"github.com/btarena/arena/internal/yamltext"
)

// Time writes a tick as a file has it, in seconds where that is exact.
func (f *Finding) Time(tick ai.Tick) yamltext.Value {
	if !f.IsInTurns && tick%(ai.TicksPerSecond/10) == 0 {
		return yamltext.Text(fmt.Sprintf("%gs", float64(tick/(ai.TicksPerSecond/10))/10))
	}
	return yamltext.Text(fmt.Sprintf("%dt", tick))
}

// Fill gives a document the finding's description, seed, duration and checks, and some entries in place of those keys of its timeline that give input.
func (f *Finding) Fill(doc *yamltext.Doc, input []yamltext.Value, inputKeys ...string) error {
	var top yamltext.Path
	var timeline []yamltext.Value
	for i := range doc.Get(top.Key("timeline")).Len() {
		if entry := doc.Get(top.Key("timeline").Item(i)).Without(inputKeys...); entry.Without("at").Keys() != nil {
			timeline = append(timeline, entry)
		}
	}
	timeline = append(timeline, input...)
	var slack ai.Duration // so that a fault that only comes a little later is not taken for mended
	if f.Kind != Goal && !f.IsInTurns {
		slack = 2 * ai.TicksPerSecond
	}
	var check yamltext.Value
	for _, field := range [][2]string{
		{"after", f.Check.After.Value}, {"within", f.Check.Within.Value}, {"that", f.Check.That.Value}, {"always", f.Check.Always.Value},
		{"never", f.Check.Never.Value}, {"from", f.Check.From.Value}, {"until", f.Check.Until.Value},
	} {
		if field[1] != "" && check.Exists() {
			check = check.With(field[0], yamltext.Text(field[1]))
		} else if field[1] != "" {
			check = yamltext.Entry(field[0], yamltext.Text(field[1]))
		}
	}
	headline, _, _ := strings.Cut(f.Text, "\n")
	var err error
	for _, key := range []string{"timeline", "invariants", "expect"} {
		if doc.Get(top.Key(key)).Exists() {
			err = errors.Join(err, doc.Remove(top.Key(key)))
		}
	}
	err = errors.Join(err,
		doc.Set(top.Key("description"), yamltext.Text(fmt.Sprintf("Found by explore (%s): %s", f.Kind, filePlace.ReplaceAllString(headline, "")))),
		doc.Set(top.Key("seed"), yamltext.Text(fmt.Sprint(f.Seed))),
		doc.Set(top.Key("duration"), f.Time(ai.Tick(f.Duration+slack))),
		doc.Set(top.Key("timeline"), yamltext.List(timeline...)))
	if check.Exists() {
		err = errors.Join(err, doc.Set(top.Key("invariants"), yamltext.List(check)))
	}
	// For a fault, all that is expected of this play is that the run gets to its end.
	return errors.Join(err, doc.Set(top.Key("expect"), yamltext.List(yamltext.Entry("finally", yamltext.Text(cmp.Or(f.Check.Finally.Value, "true"))))))
}

var (
	filePlace = regexp.MustCompile(`^.*?:\d+(:\d+)?: `)
	unfit     = regexp.MustCompile(`[^\pL\pN_-]+`)
)

// sealOf is the first line of a test, by which a later search knows that nobody has changed the rest.
func sealOf(text []byte) []byte {
	return fmt.Appendf(nil, "# Written by explore, which replaces it unless it is edited (%08x).\n", uint32(xxh3.Hash(bytes.ReplaceAll(text, []byte("\r"), nil))))
}

func isEdited(path string) bool {
	text, err := os.ReadFile(path)
	first, rest, _ := bytes.Cut(text, []byte("\n"))
	return wholefile.Exists(path) && (err != nil || !bytes.Equal(bytes.TrimSpace(first), bytes.TrimSpace(sealOf(rest))))
}

// Write saves each finding as a test in a folder, and returns their paths.
func Write(game Game, folder string, findings []*Finding) (paths []string, err error) {
	for _, f := range findings {
		name := unfit.ReplaceAllString(game.About().Name+"-"+f.Name, "_")
		path := wholefile.FreeName(filepath.Join(folder, name+".yaml"), func(path string) bool { return isEdited(path) || slices.Contains(paths, path) })
		text, err := game.Test(path, f)
		if err == nil {
			err = wholefile.WriteWithFolders(path, append(sealOf(text), text...))
		}
		if err != nil {
			return paths, err
		}
		paths = append(paths, path)
	}
	return paths, nil
}

// Draft opens a copy of a file's text to fill in.
func Draft(text []byte) (*yamltext.Doc, error) {
	doc, err := yamltext.Open(text)
	if err != nil {
		return nil, err
	}
	return doc, doc.MakePlain()
}
