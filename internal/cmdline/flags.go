package cmdline

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/btarena/arena/ai/source"
)

// readFlagsPlainly lets flags be typed in any case, and whole numbers with zeros in front.
func readFlagsPlainly(root *cobra.Command) {
	root.SetFlagErrorFunc(plainFlagError)
	root.SetGlobalNormalizationFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName {
		return pflag.NormalizedName(strings.ReplaceAll(strings.ToLower(name), "_", "-"))
	})
	for _, cmd := range append(root.Commands(), root) {
		cmd.Flags().VisitAll(func(f *pflag.Flag) {
			if strings.Contains(f.Value.Type(), "int") {
				f.Value = decimal{f.Value}
			}
			if takes, _ := pflag.UnquoteUsage(f); takes == "FILE" {
				f.Value = fileName{f.Value}
			}
		})
	}
}

// decimal is a flag for which 010 is ten, and not eight.
type decimal struct{ pflag.Value }

var leadingZeros = regexp.MustCompile(`^\s*\+?0*(\d)`)

func (d decimal) Set(text string) error {
	return d.Value.Set(leadingZeros.ReplaceAllString(text, "$1"))
}

// fileName is a flag that does not take the next flag for its value.
type fileName struct{ pflag.Value }

func (f fileName) Set(text string) error {
	if len(text) > 1 && text[0] == '-' {
		return errors.New("it needs the name of a file, and this looks like a flag")
	}
	return f.Value.Set(text)
}

func plainFlagError(_ *cobra.Command, err error) error {
	if _, unread := errors.AsType[*strconv.NumError](err); unread {
		about, _, _ := strings.Cut(err.Error(), ": strconv.")
		return errors.New(about + ": it takes digits alone, or for a switch true or false")
	}
	return err
}

// BadFlag returns an error that counts as bad input.
func BadFlag(flag, format string, args ...any) error {
	return source.Errorf(source.Pos{File: flag}, format, args...)
}

// ShellWord quotes text where a shell would need that.
func ShellWord(text string) string {
	if regexp.MustCompile(`^[\pL\pN_./=:,+-]+$`).MatchString(text) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
