"""Automated players: language models, custom agents that are stepped call by call, and the
arena."""
