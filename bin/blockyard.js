#!/usr/bin/env node
await import('../build/server/main.js');
