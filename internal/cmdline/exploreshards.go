//go:build !js

package cmdline

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/zeebo/xxh3"

	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/explore"
	"github.com/btarena/arena/internal/wholefile"
)

// shardFile is what one shard of a search leaves for the merge.
type shardFile struct {
	// Search sums up the files and the settings.
	Search        string
	Shard, Shards int
	Result        *explore.Result
}

const shardEnding = ".shard"

// searchOf leaves out the files' paths, which may differ between machines.
func searchOf(game explore.Game, f *exploreFlags) string {
	about := game.About()
	sum := xxh3.HashString(fmt.Sprint(about.Set, about.Mock, about.Rules, f.goal))
	for text := range maps.Values(sim.Sources(game)) {
		sum += xxh3.Hash(text)
	}
	return sim.Hash(sum).String()
}

func writeShard(game explore.Game, f *exploreFlags, options explore.Options, result *explore.Result) error {
	text, err := json.Marshal(shardFile{searchOf(game, f), options.Shard, options.Shards, result})
	if err != nil {
		return err
	}
	name := fmt.Sprintf("%s-%d-of-%d%s", game.About().Name, options.Shard, options.Shards, shardEnding)
	return wholefile.WriteWithFolders(filepath.Join(f.out, name), text)
}

func mergeShards(game explore.Game, f *exploreFlags) (*explore.Result, error) {
	entries, err := os.ReadDir(f.out)
	if err != nil {
		return nil, BadFlag("--merge", "%v", err)
	}
	own := regexp.MustCompile("^" + regexp.QuoteMeta(game.About().Name) + `-\d+-of-\d+\` + shardEnding + "$")
	var parts []*explore.Result
	for _, entry := range entries {
		if !own.MatchString(entry.Name()) {
			continue
		}
		path := filepath.Join(f.out, entry.Name())
		shard, err := readShard(path)
		switch {
		case err != nil:
			return nil, BadFlag(path, "%v", err)
		case shard.Search != searchOf(game, f):
			return nil, BadFlag(path, "this shard is of other files, or of another --set, --mock or --goal")
		case parts == nil:
			parts = make([]*explore.Result, shard.Shards)
		case shard.Shards != len(parts):
			return nil, BadFlag(path, "this is one of %d shards, and another here is one of %d", shard.Shards, len(parts))
		}
		parts[shard.Shard] = shard.Result
	}
	if parts == nil {
		return nil, BadFlag("--merge", "%s has no shard of %s", f.out, game.About().Name)
	}
	if missing := slices.Index(parts, nil); missing >= 0 {
		return nil, BadFlag("--merge", "%s lacks shard %d/%d", f.out, missing, len(parts))
	}
	return explore.Merge(parts...), nil
}

func readShard(path string) (shard shardFile, err error) {
	const mostShards = 1_000_000
	text, err := os.ReadFile(path)
	if err != nil {
		return shard, err
	}
	err = json.Unmarshal(text, &shard)
	if err != nil || shard.Result == nil || shard.Shard < 0 || shard.Shard >= shard.Shards || shard.Shards > mostShards || slices.Contains(shard.Result.Findings, nil) {
		return shard, errors.New("it is damaged; run that shard again")
	}
	return shard, nil
}
