import fc from 'fast-check';

// A fixed seed keeps a failure repeatable. `npm run test:full` raises the number of runs.
fc.configureGlobal({ seed: 20_261_225, numRuns: Number(process.env.PROPERTY_RUNS ?? 100) });
