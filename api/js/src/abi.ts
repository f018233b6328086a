// Written by api/generate_abi.py from the C headers. Do not edit.

export const NQ = {
  OK: 0,
  MORE: 1,
  STOPPED: 2,
  CANCELLED: 3,
  TIMED_OUT: 4,
  GAVE_UP: 5,
  NONE: 6,
  INVALID: 7,
  ERROR_ARGUMENT: -1,
  ERROR_LIMIT: -2,
  ERROR_SOLVER: -3,
  ERROR_PLUGIN: -4,
  ERROR_MEMORY: -5,
  ERROR_TEXT: -6,
  ERROR_OTHER: -7,
  ERROR_CHECKPOINT: -8,
  MAX_N: 100000000,
  MAX_THREADS: 4096,
  DECIMAL_SIZE: 40,
  NAME_SIZE: 64,
  RULES_QUEENS: 0,
  RULES_TORUS: 1,
  RULES_SUPER: 2,
  RULES_TOUCH: 3,
  MAX_REGION_N: 32,
  SIMD_BEST: 0,
  SIMD_SCALAR: 1,
  SIMD_NEON: 2,
  SIMD_AVX2: 3,
  SIMD_AVX512: 4,
  FAULT_ROW: 1,
  FAULT_COLUMN: 2,
  FAULT_RISING: 3,
  FAULT_FALLING: 4,
  FAULT_BLOCKED: 5,
  FAULT_GIVEN: 6,
  FAULT_MISSING_QUEEN: 7,
  FAULT_EXTRA_QUEEN: 8,
  FAULT_REPEAT: 9,
  FAULT_MISSING_SOLUTION: 10,
  FAULT_NO_BOARD: 11,
  FAULT_WRONG_SIZE: 12,
  FAULT_OFF_BOARD: 13,
  FAULT_KNIGHT: 14,
  FAULT_TOUCH: 15,
  FAULT_REGION: 16,
  FORMAT_GRID: 0,
  FORMAT_COLUMNS: 1,
  FORMAT_JSON: 2,
  FORMAT_JSONL: 3,
  FORMAT_SQUARES: 4,
  FORMAT_FEN: 5,
  FORMAT_SVG: 6,
  FORMAT_CHECKERED: 7,
  FORMAT_OUTLINED: 8,
  BASE_INFER: 0,
  BASE_ZERO: 1,
  BASE_ONE: 2,
  MAX_TEXT: 1073741824,
  READ_TRANSPOSE: 1,
  READ_LISTING: 2,
  READ_LAST: 4,
  READ_PUZZLE: 8,
  READ_REGIONS: 16,
  READ_PLAY: 32,
  SETTING_SIZE: 1,
  SETTING_BASE: 2,
  SETTING_FORM: 3,
  SETTING_MARK: 4,
  SETTING_REGIONS: 5,
  SETTING_LAST: 6,
  LINE_WORDS: 1,
  LINE_COMMENT: 2,
  LINE_BORDER: 3,
  LINE_IGNORED: 4,
  WITH_VERIFY: 1,
  WITH_CLASSES: 2,
  WITH_BY_SQUARE: 4,
  WITH_CHEAPEST_PIECES: 8,
  CAN_LIST: 1,
  CAN_COUNT: 2,
  CAN_FIND: 4,
  CAN_TRACE: 8,
  KNOWS_TORUS: 2,
  KNOWS_SUPER: 4,
  KNOWS_TOUCH: 8,
  KNOWS_REGIONS: 65536,
  LOAD_REPLACE: 1,
  STEP_TRY: 1,
  STEP_REJECT: 2,
  STEP_PLACE: 3,
  STEP_TAKE_BACK: 4,
  STEP_SOLUTION: 5,
  LOG_OFF: 0,
  LOG_ERROR: 1,
  LOG_WARNING: 2,
  LOG_INFO: 3,
  LOG_DEBUG: 4,
  GRADE_RIGHT: 0,
  GRADE_WRONG: 1,
  GRADE_NO_ANSWER: 2,
  GRADE_ERROR: 3,
  MAX_APPROX_N: 2000,
  MAX_BEST_N: 64,
  MAX_EXPORT_N: 4096,
  MAXIMIZE: 0,
  MINIMIZE: 1,
  EXPORT_DIMACS: 0,
  EXPORT_FACTS: 1,
  EXPORT_MINIZINC: 2,
  MAX_PUZZLE_N: 32,
  SQUARE_IMPOSSIBLE: 0,
  SQUARE_POSSIBLE: 1,
  SQUARE_FORCED: 2,
  EASY: 1,
  MEDIUM: 2,
  HARD: 3,
  HINT_LAST_SQUARE: 1,
  HINT_CONFINED: 2,
  HINT_LEAVES_NONE: 3,
  HINT_GROUP: 4,
  HINT_SUPPOSITION: 5,
  HINT_WRONG_QUEEN: 6,
  HINT_WRONG_MARK: 7,
  HINT_SOLVED: 8,
  HINT_STUCK: 9,
  HINT_NO_SOLUTION: 10,
  MOVE_NONE: 0,
  MOVE_PLACE: 1,
  MOVE_MARK: 2,
  MOVE_TAKE_BACK: 3,
  MOVE_ERASE: 4,
  STORED_NONE: 0,
  STORED_RIGHT: 1,
  STORED_WRONG: 2,
  KIND_QUEENS: 0,
  KIND_BLOCKED: 1,
  KIND_REGIONS: 2,
} as const;

/** Each field's kind and offset, and an array's length. A pointer is a u32. */
export const structs = {
  error: {
    fields: {
      message: ["chars", 0],
    },
    bytes: 512,
  },
  u128: {
    fields: {
      low: ["u64", 0],
      high: ["u64", 8],
    },
    bytes: 16,
  },
  square: {
    fields: {
      row: ["u32", 0],
      column: ["u32", 4],
    },
    bytes: 8,
  },
  options: {
    fields: {
      size: ["u32", 0],
      threads: ["u32", 4],
      solver: ["text", 8],
      limit: ["u64", 16],
      skip: ["u128", 24],
      after: ["u32", 40],
      timeout: ["f64", 48],
      cancel: ["u32", 56],
      progress: ["u32", 60],
      progress_user: ["u32", 64],
      seed: ["u64", 72],
      memory_mb: ["u32", 80],
      unique: ["u32", 84],
      shard: ["u32", 88],
      shards: ["u32", 92],
      simd: ["u32", 96],
      reserved: ["u32", 100],
      solver_used: ["u32", 104],
    },
    bytes: 112,
  },
  fault: {
    fields: {
      size: ["u32", 0],
      kind: ["u32", 4],
      line: ["u64", 8],
      first: ["square", 16],
      second: ["square", 24],
      message: ["text", 32],
    },
    bytes: 40,
  },
  verdict: {
    fields: {
      size: ["u32", 0],
      base: ["u32", 4],
      report: ["u32", 8],
      user: ["u32", 12],
      attacking_pairs: ["u64", 16],
      invalid_boards: ["u64", 24],
      repeats: ["u64", 32],
      missing_solutions: ["u128", 40],
    },
    bytes: 56,
  },
  output: {
    fields: {
      size: ["u32", 0],
      format: ["u32", 4],
      write: ["u32", 8],
      user: ["u32", 12],
      base: ["u32", 16],
      reserved: ["u32", 20],
    },
    bytes: 24,
  },
  refusal: {
    fields: {
      size: ["u32", 0],
      setting: ["u32", 4],
      line: ["u64", 8],
      cell: ["u64", 16],
      values: ["chars", 24],
    },
    bytes: 56,
  },
  reading: {
    fields: {
      size: ["u32", 0],
      n: ["u32", 4],
      base: ["u32", 8],
      answers: ["u32", 12],
      name: ["text", 16],
      queen_mark: ["text", 20],
      blocked_mark: ["text", 24],
      form: ["text", 28],
      options: ["u32", 32],
      flags: ["u32", 36],
      reserved: ["u32", 40],
      refusal: ["u32", 44],
      problem: ["u32", 48],
    },
    bytes: 52,
  },
  account: {
    fields: {
      size: ["u32", 0],
      base: ["u32", 4],
      form: ["text", 8],
      taken: ["u64", 16],
      blank: ["u64", 24],
      passed: ["u64", 32],
      reason: ["text", 40],
      fault: ["u32", 44],
      reserved: ["u32", 48],
    },
    bytes: 56,
  },
  split: {
    fields: {
      size: ["u32", 0],
      scheme: ["u32", 4],
      pieces: ["u64", 8],
      solver: ["chars", 16],
    },
    bytes: 80,
  },
  tally: {
    fields: {
      size: ["u32", 0],
      n: ["u32", 4],
      with: ["u32", 8],
      shard: ["u32", 12],
      shards: ["u32", 16],
      has_classes: ["u32", 20],
      solver: ["text", 24],
      verifier: ["text", 28],
      pieces: ["u64", 32],
      finished: ["u64", 40],
      solutions: ["u128", 48],
      classes: ["u128", 64],
      half_turn: ["u128", 80],
      quarter_turn: ["u128", 96],
      by_square: ["u32", 112],
    },
    bytes: 120,
  },
  record: {
    fields: {
      path: ["text", 0],
      text: ["text", 4],
      length: ["u32", 8],
    },
    bytes: 12,
  },
  solver_info: {
    fields: {
      size: ["u32", 0],
      max_n: ["u32", 4],
      name: ["text", 8],
      summary: ["text", 12],
      path: ["text", 16],
      abilities: ["u32", 20],
      reserved: ["u32", 24],
      knows: ["u32", 28],
    },
    bytes: 32,
  },
  step: {
    fields: {
      size: ["u32", 0],
      kind: ["u32", 4],
      square: ["square", 8],
      reason: ["u32", 16],
      examined: ["u32", 20],
      columns: ["u32", 24],
    },
    bytes: 28,
  },
  records: {
    fields: {
      size: ["u32", 0],
      base: ["u32", 4],
      reading: ["u32", 8],
      defaults: ["u32", 12],
      rules: ["text", 16],
      fields: ["u32", 20],
      field_count: ["u32", 24],
    },
    bytes: 28,
  },
  grade: {
    fields: {
      size: ["u32", 0],
      verdict: ["u32", 4],
      record: ["u64", 8],
      line: ["u64", 16],
      id: ["text", 24],
      name: ["text", 28],
      reason: ["text", 32],
      fault: ["u32", 36],
      n: ["u32", 40],
      columns: ["u32", 44],
      queens: ["u32", 48],
      queen_count: ["u32", 52],
      attacks: ["u64", 56],
    },
    bytes: 64,
  },
  share: {
    fields: {
      n: ["u64", 0],
      records: ["u64", 8],
      verdicts: ["u64", 16, 4],
      low: ["f64", 48],
      high: ["f64", 56],
    },
    bytes: 64,
  },
  reason: {
    fields: {
      text: ["text", 0],
      records: ["u64", 8],
      first: ["u64", 16],
    },
    bytes: 24,
  },
  summary: {
    fields: {
      size: ["u32", 0],
      reserved: ["u32", 4],
      total: ["u32", 8],
      by_n: ["u32", 12],
      by_n_count: ["u32", 16],
      reasons: ["u32", 20],
      reason_count: ["u32", 24],
      keys: ["text", 28],
    },
    bytes: 32,
  },
  approximation: {
    fields: {
      size: ["u32", 0],
      found: ["u32", 4],
      log10: ["f64", 8],
      log10_error: ["f64", 16],
      log10_low: ["f64", 24],
      log10_high: ["f64", 32],
    },
    bytes: 40,
  },
  optimum: {
    fields: {
      size: ["u32", 0],
      found: ["u32", 4],
      value: ["f64", 8],
    },
    bytes: 16,
  },
  play: {
    fields: {
      size: ["u32", 0],
      base: ["u32", 4],
      queens: ["u32", 8],
      queen_count: ["u32", 12],
      marks: ["u32", 16],
      mark_count: ["u32", 20],
    },
    bytes: 24,
  },
  inspection: {
    fields: {
      size: ["u32", 0],
      completions: ["u32", 4],
      solved: ["u32", 8],
      conflicts: ["u32", 12],
      squares: ["u32", 16],
      columns: ["u32", 20],
      report: ["u32", 24],
      user: ["u32", 28],
    },
    bytes: 32,
  },
  advice: {
    fields: {
      size: ["u32", 0],
      kind: ["u32", 4],
      move: ["u32", 8],
      difficulty: ["u32", 12],
      name: ["text", 16],
      sentence: ["text", 20],
      decides: ["u32", 24],
      decides_count: ["u32", 28],
      rests_on: ["u32", 32],
      rests_on_count: ["u32", 36],
      forced_count: ["u32", 40],
    },
    bytes: 44,
  },
  rating: {
    fields: {
      size: ["u32", 0],
      n: ["u32", 4],
      solutions: ["u32", 8],
      stored: ["u32", 12],
      difficulty: ["u32", 16],
      score: ["u32", 20],
      record: ["u64", 24],
      line: ["u64", 32],
      repeats: ["u64", 40],
      id: ["text", 48],
      error: ["text", 52],
    },
    bytes: 56,
  },
  recipe: {
    fields: {
      size: ["u32", 0],
      kind: ["u32", 4],
      difficulty: ["u32", 8],
      count: ["u32", 12],
      visit: ["u32", 16],
      user: ["u32", 20],
      output: ["u32", 24],
      least_score: ["u32", 28],
      most_score: ["u32", 32],
      smallest_region: ["u32", 36],
      reserved: ["u32", 40],
    },
    bytes: 44,
  },
} as const;

/** The parameters of each nq_KIND_fn. */
export interface Callbacks {
  progress: [user: number, done: number];
  solution: [user: number, columns: number, n: number];
  fault: [user: number, fault: number];
  text: [user: number, text: number, length: number];
  line: [user: number, line: bigint, why: number, text: number];
  piece: [user: number, piece: bigint, count: number];
  finding: [user: number, finding: number];
  solver: [user: number, solver: number];
  step: [user: number, step: number];
  log: [user: number, level: number, message: number];
  grade: [user: number, grade: number];
  advice: [user: number, advice: number];
  rating: [user: number, rating: number];
  puzzle: [user: number, puzzle: number, solution: number, difficulty: number];
}

export interface Functions {
  nq_version(): number;
  nq_status_text(status: number): number;
  nq_decimal(value: number, text: number): number;
  nq_context_new(context: number, error: number): number;
  nq_context_free(context: number): void;
  nq_problem_new(context: number, n: number, problem: number, error: number): number;
  nq_problem_free(problem: number): void;
  nq_problem_add_queen(problem: number, row: number, column: number, error: number): number;
  nq_problem_block(problem: number, row: number, column: number, error: number): number;
  nq_problem_size(problem: number): number;
  nq_problem_queens(problem: number, count: number): number;
  nq_problem_blocked(problem: number, count: number): number;
  nq_problem_set_rules(problem: number, rules: number, error: number): number;
  nq_problem_set_regions(problem: number, labels: number, error: number): number;
  nq_problem_rules(problem: number): number;
  nq_problem_regions(problem: number): number;
  nq_cancel_new(cancel: number, error: number): number;
  nq_cancel_free(cancel: number): void;
  nq_cancel_request(cancel: number): void;
  nq_default_threads(): number;
  nq_each(problem: number, options: number, visit: number, user: number, error: number): number;
  nq_fill(problem: number, options: number, columns: number, capacity: number, written: number, error: number): number;
  nq_cursor_new(problem: number, options: number, cursor: number, error: number): number;
  nq_cursor_free(cursor: number): void;
  nq_cursor_next(cursor: number, columns: number, capacity: number, written: number, error: number): number;
  nq_count(problem: number, options: number, total: number, error: number): number;
  nq_count_symmetric(problem: number, options: number, half_turn: number, quarter_turn: number, error: number): number;
  nq_count_by_square(problem: number, options: number, counts: number, error: number): number;
  nq_rank(problem: number, options: number, columns: number, rank: number, error: number): number;
  nq_rank_many(problem: number, options: number, columns: number, count: number, ranks: number, error: number): number;
  nq_sample(problem: number, options: number, columns: number, draws: number, error: number): number;
  nq_find(problem: number, options: number, columns: number, error: number): number;
  nq_canonical(n: number, columns: number, least: number, error: number): number;
  nq_check(problem: number, columns: number, verdict: number, error: number): number;
  nq_check_problem(problem: number, verdict: number, error: number): number;
  nq_write(problem: number, options: number, output: number, written: number, error: number): number;
  nq_format(problem: number, columns: number, count: number, output: number, error: number): number;
  nq_rows(n: number, columns: number, rows: number, rows_size: number, error: number): number;
  nq_boards_read(text: number, length: number, reading: number, boards: number, error: number): number;
  nq_boards_free(boards: number): void;
  nq_boards_count(boards: number): number;
  nq_boards_size(boards: number): number;
  nq_boards_line(boards: number, index: number): bigint;
  nq_boards_has_rules(boards: number, index: number): number;
  nq_boards_columns(boards: number, columns: number, error: number): number;
  nq_boards_account(boards: number, account: number, passed: number, user: number, error: number): number;
  nq_boards_problem(boards: number, index: number, context: number, problem: number, error: number): number;
  nq_boards_write(boards: number, options: number, output: number, error: number): number;
  nq_boards_check(boards: number, problem: number, options: number, complete: number, verdict: number, error: number): number;
  nq_weights_read(text: number, length: number, reading: number, weights: number, capacity: number, n: number, error: number): number;
  nq_draw(problem: number, counts: number, write: number, user: number, error: number): number;
  nq_draw_heat_map(problem: number, counts: number, output: number, error: number): number;
  nq_boards_draw(boards: number, problem: number, write: number, user: number, error: number): number;
  nq_draw_verdict(boards: number, problem: number, options: number, complete: number, output: number, error: number): number;
  nq_rules_in_words(problem: number, write: number, user: number, error: number): number;
  nq_count_split(problem: number, options: number, split: number, error: number): number;
  nq_count_pieces(problem: number, options: number, pieces: number, piece_count: number, report: number, user: number, error: number): number;
  nq_count_estimate(problem: number, options: number, core_seconds: number, error: number): number;
  nq_ledger_open(problem: number, options: number, with_: number, checkpoint: number, ledger: number, error: number): number;
  nq_ledger_free(ledger: number): void;
  nq_ledger_run(ledger: number, options: number, error: number): number;
  nq_ledger_tally(ledger: number, tally: number, error: number): number;
  nq_ledger_merge(context: number, options: number, records: number, record_count: number, report: number, user: number, ledger: number, error: number): number;
  nq_ledger_recheck(ledger: number, options: number, pieces: bigint, report: number, user: number, error: number): number;
  nq_ledger_read(context: number, options: number, record: number, ledger: number, error: number): number;
  nq_ledger_header(ledger: number): number;
  nq_ledger_left(ledger: number, pieces: number, capacity: number, written: number, error: number): number;
  nq_ledger_count(ledger: number, options: number, pieces: number, piece_count: number, report: number, user: number, error: number): number;
  nq_ledger_add(ledger: number, piece: bigint, count: number, error: number): number;
  nq_ledger_save(ledger: number, sync: number, error: number): number;
  nq_solvers(context: number, visit: number, user: number, error: number): number;
  nq_load(context: number, path: number, flags: number, error: number): number;
  nq_add_solver(context: number, solver: number, flags: number, error: number): number;
  nq_unload(context: number, solver: number, error: number): number;
  nq_simd(context: number): number;
  nq_trace(problem: number, options: number, watch: number, user: number, error: number): number;
  nq_set_log(context: number, level: number, sink: number, user: number, error: number): number;
  nq_grader_new(records: number, grader: number, error: number): number;
  nq_grader_free(grader: number): void;
  nq_grader_feed(grader: number, chunk: number, length: number, options: number, visit: number, user: number, error: number): number;
  nq_grader_finish(grader: number, options: number, visit: number, user: number, summary: number, error: number): number;
  nq_count_approx(problem: number, options: number, relative_error: number, result: number, error: number): number;
  nq_sample_approx(problem: number, options: number, columns: number, draws: number, error: number): number;
  nq_sample_is_approx(problem: number, options: number, approximate: number, error: number): number;
  nq_find_best(problem: number, options: number, weights: number, goal: number, columns: number, result: number, error: number): number;
  nq_find_nearest(problem: number, options: number, queens: number, queen_count: number, columns: number, result: number, error: number): number;
  nq_export(problem: number, options: number, format: number, write: number, user: number, error: number): number;
  nq_inspect(problem: number, play: number, options: number, inspection: number, error: number): number;
  nq_hint(problem: number, play: number, options: number, visit: number, user: number, error: number): number;
  nq_rate(puzzle: number, solution: number, options: number, rating: number, error: number): number;
  nq_rate_pack(text: number, length: number, records: number, options: number, visit: number, user: number, error: number): number;
  nq_pack_write(text: number, length: number, records: number, options: number, output: number, error: number): number;
  nq_generate(board: number, recipe: number, options: number, made: number, error: number): number;
  nq_problem_copy(problem: number, copy: number, error: number): number;
  nq_problem_write(puzzle: number, output: number, error: number): number;
}
