package main

import "turnkeeper/cmd/turnkeeper/internal/config"

// configFlag is embedded in each command that takes --config.
type configFlag struct {
	Config string `placeholder:"FILE" help:"A YAML file of settings, as in config.example.yaml. Without one, the defaults hold."`
}

func (f configFlag) load(p process) (config.Config, error) {
	return config.Load(f.Config, p.getenv, allGames())
}
