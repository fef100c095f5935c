package cmdline

import (
	"encoding/xml"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/btarena/arena/internal/wholefile"
)

type junitSuite struct {
	XMLName  xml.Name    `xml:"testsuite"`
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Errors   int         `xml:"errors,attr"`
	Time     seconds     `xml:"time,attr"`
	Cases    []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	Time    seconds       `xml:"time,attr"`
	Failure *junitProblem `xml:"failure"`
	Error   *junitProblem `xml:"error"`
}

type seconds time.Duration

func (s seconds) MarshalText() ([]byte, error) {
	return fmt.Appendf(nil, "%.6f", time.Duration(s).Seconds()), nil
}

type junitProblem struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

func newJUnitProblem(text string) *junitProblem {
	firstLine, _, _ := strings.Cut(text, "\n")
	return &junitProblem{firstLine, text}
}

func (a *App) writeJUnit(path string, outcomes []outcome) error {
	suite := junitSuite{Name: a.Name, Tests: len(outcomes)}
	for _, o := range outcomes {
		c := junitCase{Name: o.name, Class: a.Name, Time: seconds(o.took)}
		suite.Time += c.Time
		if o.badInput != nil {
			c.Error = newJUnitProblem(o.badInput.Error())
			suite.Errors++
		} else if o.failure != "" {
			c.Failure = newJUnitProblem(o.failure)
			suite.Failures++
		}
		suite.Cases = append(suite.Cases, c)
	}
	return wholefile.Write(path, func(out io.Writer) error {
		text, err := xml.MarshalIndent(suite, "", "  ")
		if err == nil {
			_, err = io.WriteString(out, xml.Header+string(text)+"\n")
		}
		return err
	})
}
