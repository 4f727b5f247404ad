// What site_gen/site writes for the browser. A `run` is a position in a timeline's runs, values
// are in base units, and times are epoch seconds.

/** Embedded in the page. Every `file` is a URL for `loadData`. */
interface Summary {
  title: string;
  timelines: TimelineSummary[];
  periods: Record<string, { since: number; file: string }>;
  aliases: Record<string, string>;
  news: string;
  plotly: string;
}

interface TimelineSummary {
  suite: string;
  machine: string | null;
  label: string;
  /** The part of the label that tells it from the others. */
  where: string;
  file: string;
}

interface TimelineIndex {
  runs: Run[];
  benchmarks: Benchmark[];
  environmentChanges: Mark[];
  benchmarksPerFile: number;
  seriesFiles: string[];
  runsPerBlock: number;
  blockFiles: string[];
}

type Timeline = TimelineSummary & TimelineIndex;

interface Commit {
  commit: string;
  time: number;
  subject: string;
  author: string;
  /** http(s), or empty. */
  url: string;
}

interface Run extends Commit {
  /** Names the run in URLs. */
  key: string;
  /** Why it is off the main line. */
  side?: string;
  /** Commits lie between it and the main-line run before. */
  followsUnmeasured?: true;
  /** Given where it differs from the run before. */
  environment?: Record<string, string>;
}

interface Unit {
  base: string;
  /** The size of the unit called `name`, in base units. */
  scale: number;
  name: string;
}

type Direction = "lower" | "higher";
type Parameter = string | number | boolean;

interface Mark {
  run: number;
  text: string;
}

interface Benchmark {
  name: string;
  short: string;
  family: string;
  /** The file or package in the name, if any. */
  home: string;
  shortFamily: string;
  variant: string;
  params: Record<string, Parameter>;
  /** The one that the device limits first. */
  rates: { name: string; label: string; unit: string; amount: number }[];
  reference: string | null;
  retired: boolean;
  /** The rest is about its main metric. */
  metric: string;
  unit: Unit;
  better: Direction;
  method: string;
  noise: number | null;
  tolerance: number | null;
  breaks: Mark[];
}

/** A series file holds one for each of its benchmarks. */
interface StoredBenchmark {
  doubts: Record<number, string[]>;
  metrics: StoredSeries[];
}

interface StoredSeries {
  name: string;
  unit: Unit;
  better: Direction;
  statistic: string;
  method: string;
  points: StoredPoints;
  side: StoredPoints;
  levels: [firstRun: number, lastRun: number, firstValue: number, lastValue: number][];
  noise: number | null;
  labels: string[];
  changes: (Change & { run: number })[];
  breaks: Mark[];
}

interface StoredPoints {
  /** From each point's run to the next one's, starting at run 0. */
  gaps: number[];
  values: number[];
  spread?: (number | null)[];
  low?: number[];
  high?: number[];
}

/** Main values by run, then by benchmark. */
interface Block {
  values: (number | null)[][];
  doubtful: number[][];
}

interface Change {
  kind: "regression" | "improvement";
  shape: "step" | "drift" | "unconfirmed";
  effect: string;
  before: string;
  after: string;
  undone: boolean;
  /** Not null if it is acknowledged. */
  note: string | null;
  previousCommit: string;
  advisory: boolean;
  doubtful: boolean;
  environment: string[];
}

interface Finding {
  suite: string;
  machine: string | null;
  where: string;
  subject: string;
}

interface Story extends Finding, Change {
  stands: boolean;
  familyUrl: string;
  members: (Change & { name: string; short: string; url: string })[];
}

interface Breaks extends Finding {
  text: string;
  names: string[];
  url: string;
}

interface News extends Commit {
  unmeasuredSince: string | null;
  stories: Story[];
  breaks: Breaks[];
}

interface Trend {
  stretch: number;
  line: string;
  marks: Record<string, string>;
}

interface Window {
  /** What every data file calls. */
  benchtrailData(version: string, data: unknown): void;
}
