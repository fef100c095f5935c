// Package sound makes the window's few sounds from formulas, and plays them if there
// is a device.
package sound

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"
)

const sampleRate = 44100

// tone is some notes in a row, each dying away.
type tone struct {
	notes   []float64 // in hertz
	seconds float64   // of each note
	slide   float64   // octaves that a note moves by
	hiss    float64   // the share that is noise
	volume  float64
}

var tones = map[string]tone{
	"alert": {[]float64{660, 990}, 0.09, 0, 0, 0.25},
	"alarm": {[]float64{880, 660, 880, 660}, 0.1, 0, 0, 0.22},
	"hit":   {[]float64{160}, 0.16, -1.5, 0.4, 0.45},
	"jump":  {[]float64{260}, 0.16, 1.2, 0, 0.16},
	"loot":  {[]float64{784, 988, 1175, 1568}, 0.09, 0, 0, 0.25},
	"shot":  {[]float64{1200}, 0.12, -2.5, 0.25, 0.2},
	"shout": {[]float64{220, 300}, 0.11, 0.3, 0.1, 0.25},
	"step":  {[]float64{110}, 0.05, -0.5, 0.6, 0.16},
}

// Samples returns a named sound. A name that has none gets a tone of its own.
func Samples(name string) []float32 {
	t, known := tones[name]
	if !known {
		t = tone{notes: []float64{330 * math.Exp2(float64(crc32.ChecksumIEEE([]byte(name))%18)/12)}, seconds: 0.2, volume: 0.2}
	}
	var samples []float32
	noise := rand.New(rand.NewPCG(1, 1))
	phase := 0.0
	for _, note := range t.notes {
		for i, count := 0.0, t.seconds*sampleRate; i < count; i++ {
			age := i / count
			phase += 2 * math.Pi * note * math.Exp2(t.slide*age) / sampleRate
			wave := (0.8*math.Sin(phase)+0.2*math.Sin(3*phase))*(1-t.hiss) + (2*noise.Float64()-1)*t.hiss
			samples = append(samples, float32(wave*t.volume*min(1, i/100)*(1-age)*(1-age)))
		}
	}
	return samples
}

// Speaker plays sounds. With no device it is silent. The zero value is ready to use.
type Speaker struct {
	Muted bool

	start sync.Once
	names chan string
}

// Play never waits: a sound that the speaker has no time for is dropped.
func (s *Speaker) Play(name string) {
	if s.Muted {
		return
	}
	s.start.Do(func() {
		s.names = make(chan string, 4)
		go s.serve()
	})
	select {
	case s.names <- name:
	default:
	}
}

// mayHaveDevice spares a Linux machine with none the complaints that ALSA would print.
func mayHaveDevice() bool {
	cards, _ := filepath.Glob("/dev/snd/pcm*")
	servers, _ := filepath.Glob(filepath.Join(os.Getenv("XDG_RUNTIME_DIR"), "pulse", "native"))
	return runtime.GOOS != "linux" || len(cards)+len(servers) > 0 || os.Getenv("PULSE_SERVER") != ""
}

func (s *Speaker) serve() {
	if !mayHaveDevice() {
		return
	}
	device, ready, err := oto.NewContext(&oto.NewContextOptions{SampleRate: sampleRate, ChannelCount: 1, Format: oto.FormatFloat32LE})
	if err != nil {
		return
	}
	<-ready
	type voice struct {
		player *oto.Player
		played time.Time
	}
	voices := map[string]*voice{}
	for name := range s.names {
		if device.Err() != nil {
			return
		}
		if voices[name] == nil {
			data, _ := binary.Append(nil, binary.LittleEndian, Samples(name)) // floats always encode
			voices[name] = &voice{player: device.NewPlayer(bytes.NewReader(data))}
		}
		const soonest = 80 * time.Millisecond // a crowd would otherwise make a buzz
		if v := voices[name]; time.Since(v.played) > soonest {
			if _, err := v.player.Seek(0, io.SeekStart); err == nil {
				v.played = time.Now()
				v.player.Play()
			}
		}
	}
}
