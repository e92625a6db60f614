openapi: 3.1.0
info:
  title: Signalbox
  version: "1"
  description: |
    Every member of a reply is always present, and null where its type allows. An error is a Problem.
    `admin` may do everything, `reader` every GET, and `sender` what is tagged `send`, where it reads
    only what it sent. With large tables, counts are as old as their `countedAt` says.
servers: [{url: .}]
security: [{basic: []}, {session: []}]
paths:
  /session:
    post:
      summary: Log a browser in. Sets the cookie. After many wrong passwords, replies are slow, then 429.
      tags: [session]
      security: []
      requestBody: {content: {application/json: {schema: {required: [user, password], properties: {user: {type: string}, password: {type: string}}}}}}
      responses: {"200": {$ref: "#/components/responses/Session"}, default: &problem {$ref: "#/components/responses/Problem"}}
    get:
      summary: Who is logged in, or 401
      tags: [session]
      responses: {"200": {$ref: "#/components/responses/Session"}, default: *problem}
    delete:
      summary: Log out
      tags: [session]
      responses: {"204": {description: Logged out}, default: *problem}

  /attention:
    get:
      summary: What needs a person
      responses: {"200": {description: The lists are empty when all is well, content: {application/json: {schema: {$ref: "#/components/schemas/Attention"}}}}, default: *problem}
  /status:
    get:
      summary: The node, its queues and its routers
      responses:
        200:
          description: The figures are missing while the database is away
          content: {application/json: {schema: {properties: {ready: &flag {type: boolean}, problems: &texts {type: array, items: &text {type: string}}, nodes: &count {type: integer}, unrouted: *count,
            queues: &queues {type: array, items: {$ref: "#/components/schemas/Queue"}}, routers: &routers {type: array, items: {$ref: "#/components/schemas/Router"}}}}}}
  /health:
    get:
      summary: The checks `database`, `broker` and `consumers`
      responses:
        "200": &health
          description: 200 if the status is UP, else 503
          content: {application/json: {schema: {properties: {status: &upOrDown {enum: [UP, DOWN]},
            checks: {type: array, items: {properties: {name: *text, status: *upOrDown, problem: &maybeText {type: [string, "null"]}}}}}}}}
        "503": *health
  /metrics:
    get:
      summary: Metrics for Prometheus
      responses: {"200": {description: The text format, content: {text/plain: {}}}}
  /series:
    get:
      summary: Throughput, failures and latency across the cluster
      parameters:
        - {name: queue, in: query, schema: *text, description: "Without it, all queues"}
        - {name: window, in: query, schema: {type: string, default: 15m}, description: From 1m to 24h}
      responses:
        200:
          description: Up to 180 points, oldest first, without gaps. The last is a few seconds old.
          content: {application/json: {schema: {properties: {stepSeconds: *count, points: {type: array, items: {$ref: "#/components/schemas/Point"}}}}}}
        default: *problem
  /flow:
    get:
      summary: The configured flow, with its backlog
      responses: {"200": {description: A graph that may have cycles, content: {application/json: {schema: {$ref: "#/components/schemas/Flow"}}}}, default: *problem}
  /audit:
    get:
      summary: Who changed what, newest first
      parameters: [&before {$ref: "#/components/parameters/before"}, &limit {$ref: "#/components/parameters/limit"}]
      responses:
        200:
          description: A page
          content: {application/json: {schema: {properties: {next: &maybeCount {type: [integer, "null"]}, entries: {type: array, items: {properties: {
            id: *count, at: &time {type: string, format: date-time}, user: *text,
            action: {type: string, examples: [POST /queues/Mail/pause]}, succeeded: *flag, outcome: {type: string, examples: [OK, "409 Only a FAILED item can be retried"]}}}}}}}}
        default: *problem
  /openapi.yaml:
    get:
      summary: This document
      tags: [send]
      responses: {"200": {description: YAML, content: {application/yaml: {}}}}

  /items:
    get:
      summary: Search, newest first
      description: A search that runs out of time returns a short or empty page, with a `next`.
      parameters:
        - &queue {name: queue, in: query, schema: *text}
        - &status {name: status, in: query, schema: {$ref: "#/components/schemas/Status"}}
        - &from {name: from, in: query, schema: *time, description: Created at or after}
        - &until {name: until, in: query, schema: *time, description: Created before}
        - &key {name: key, in: query, schema: *text}
        - &group {name: group, in: query, schema: *text}
        - &error {name: error, in: query, schema: *text, description: "Text within the error, in either case"}
        - &cause {name: cause, in: query, schema: *text, description: A `cause` from /attention}
        - &stalled {name: stalled, in: query, schema: *flag, description: Only items whose handler has stalled}
        - &ids {name: ids, in: query, schema: *text, description: "A selection of up to 500 ids, between commas"}
        - *before
        - *limit
      responses:
        "200": {description: A page, content: {application/json: {schema: {properties: {items: &items {type: array, items: {$ref: "#/components/schemas/Item"}}, next: *maybeCount}}}}}
        default: *problem
  /items/count:
    get:
      summary: Count the matches of a search, a portion at a time
      description: Add up the counts, passing `next` as `before` until it is null.
      parameters: [*queue, *status, *from, *until, *key, *group, *error, *cause, *stalled, *ids, *before,
        {name: action, in: query, schema: &action {enum: [retry, cancel, delete, move]}, description: Count only the matches whose status allows this}]
      responses:
        200:
          description: Pass the first reply's `before` to the action, so that it leaves newer items alone
          content: {application/json: {schema: {properties: {count: *count, before: *count, next: *maybeCount}}}}
        default: *problem
  /items/bulk/{action}:
    post:
      summary: Act on a selection or on all matches, a portion at a time
      description: |
        Repeat, through any node, passing `next` as `before` until it is null. No item is handled twice.
        At least one filter is required. Matches whose status does not allow the action are passed over, or skipped if named in `ids`.
        retry takes FAILED; cancel takes TODO, READY, RUNNING and FAILED; delete takes all but RUNNING;
        move takes TODO, READY and FAILED, and keeps a failed item failed.
      parameters: [{name: action, in: path, required: true, schema: *action}, *queue, *status, *from, *until, *key, *group, *error, *cause, *stalled, *ids,
        {name: before, in: query, schema: *text, description: "An id, or the last reply's `next` as it is"},
        &to {name: to, in: query, schema: *text, description: "For move, the queue"}]
      responses:
        200:
          description: "`reasons` says why items were skipped"
          content: {application/json: {schema: {properties: {done: *count, skipped: *count, reasons: *texts, next: *maybeText}}}}
        default: *problem
  /items/{id}:
    parameters: [&id {name: id, in: path, required: true, schema: *count}]
    get:
      summary: An item with its payloads and failed attempts
      tags: [send]
      parameters: [{name: display, in: query, schema: *flag, description: "Cut each payload to 64 KiB of text, and name it in `truncated`"}]
      responses: {"200": {description: The item, content: {application/json: {schema: {$ref: "#/components/schemas/ItemDetail"}}}}, default: *problem}
    delete:
      summary: Delete an item that is not running
      responses: {"204": {description: Deleted}, default: *problem}
  /items/{id}/retry:
    post: {summary: Give a failed item its attempts again, parameters: [*id], responses: &item {"200": {description: The item, content: {application/json: {schema: {$ref: "#/components/schemas/Item"}}}}, default: *problem}}
  /items/{id}/cancel:
    post: {summary: "Cancel an item, or ask a running one to stop", parameters: [*id], responses: *item}
  /items/{id}/move:
    post: {summary: Move an item to a queue that can run it, parameters: [*id, *to], responses: *item}
  /items/{id}/lineage:
    get:
      summary: What led to an item, and what came of it
      parameters: [*id]
      responses:
        200:
          description: Up to 200 items by rising id, itself among them. An item that a join fired has several parents.
          content: {application/json: {schema: {properties: {items: *items, truncated: *flag, edges: {type: array, items: {properties: {from: *count, to: *count}}},
            files: {type: array, items: {properties: {item: *count, name: *text, written: {type: boolean, description: False for a file that was read}}}}}}}}
        default: *problem

  /events:
    post:
      summary: Send events. The fields are `event`, `type`, `target`, `targetClass`, `args` and the options.
      tags: [send]
      requestBody: &work {$ref: "#/components/requestBodies/Work"}
      responses: &accepted {"202": {description: Stored, content: {application/json: {schema: {properties: {ids: &counts {type: array, items: *count}}}}}}, default: *problem}

  /queues:
    get:
      summary: The configured queues, and others that still hold work
      responses: {"200": {description: By name, content: {application/json: {schema: {properties: {queues: *queues}}}}}, default: *problem}
  /queues/{name}:
    get:
      summary: A queue
      parameters: [&name {name: name, in: path, required: true, schema: *text}]
      responses: &oneQueue {"200": {description: The queue, content: {application/json: {schema: {$ref: "#/components/schemas/Queue"}}}}, default: *problem}
  /queues/{name}/items:
    post: {summary: Send to a named queue, tags: [send], parameters: [*name], requestBody: *work, responses: *accepted}
  /queues/{name}/pause:
    post: {summary: Start nothing more on any node, parameters: [*name], responses: *oneQueue}
  /queues/{name}/resume:
    post: {summary: End a pause, parameters: [*name], responses: *oneQueue}
  /queues/{name}/enable:
    post: {summary: Bring back disabled threads, parameters: [*name], responses: *oneQueue}
  /queues/{name}/threads:
    post:
      summary: Change a queue's threads. Null restores the configured number.
      parameters: [*name]
      requestBody: {content: {application/json: {schema: {properties: {threads: *maybeCount}}}}}
      responses: {"200": {description: The number in effect, content: {application/json: {schema: {properties: {threads: *count}}}}}, default: *problem}
  /queues/{name}/new-copy:
    post:
      summary: Load the queue's processing class again, or another
      parameters: [*name, {name: class, in: query, schema: *text}]
      responses: {"200": {description: The class in use, content: {application/json: {schema: {properties: {class: *text}}}}}, default: *problem}

  /routers:
    get:
      summary: The routers. A to-do list is the TODO items of a router's queues.
      responses: {"200": {description: In configured order, content: {application/json: {schema: {properties: {routers: *routers}}}}}, default: *problem}
  /routers/{name}/process:
    post:
      summary: Release the to-do list now
      parameters: [*name]
      responses: {"200": {description: Released, content: {application/json: {schema: {properties: {released: *count}}}}}, default: *problem}

  /functions:
    get:
      summary: The functions
      responses: {"200": {description: By name, content: {application/json: {schema: {properties: {functions: {type: array, items: {$ref: "#/components/schemas/Function"}}}}}}}, default: *problem}
  /functions/{name}/calls:
    post:
      summary: Call a function. The fields are `input`, `wait`, `group`, `priority` and `attributes`.
      description: The problem of a call that failed (500), timed out (504) or was cancelled (409) has the answers too.
      tags: [send]
      parameters: [*name]
      requestBody: *work
      responses: {"200": {description: The answers, content: {application/json: {schema: {$ref: "#/components/schemas/Answers"}}}}, default: *problem}
  /functions/{name}/requests:
    post: {summary: Make asynchronous requests, tags: [send], parameters: [*name], requestBody: *work, responses: *accepted}
    get:
      summary: A function's requests, newest first
      parameters: [*name, {name: status, in: query, schema: &requestStatus {enum: [RUNNING, STALLED, DONE, CANCELLED]}}, *before, *limit]
      responses:
        200:
          description: A page, which may be short as in a search
          content: {application/json: {schema: {properties: {next: *maybeCount, requests: {type: array, items: {properties: {
            id: *count, status: *requestStatus, caller: *maybeText, createdAt: *time, finishedAt: &maybeTime {type: [string, "null"], format: date-time}}}}}}}}
        default: *problem
  /requests:
    get:
      summary: The stalled requests of all functions
      parameters: [*limit]
      responses: {"200": {description: Newest first, content: {application/json: {schema: {properties: {requests: {type: array, items: {$ref: "#/components/schemas/Request"}}}}}}}, default: *problem}
  /requests/{id}:
    get: {summary: A request, tags: [send], parameters: [*id], responses: &request {"200": {description: The request, content: {application/json: {schema: {$ref: "#/components/schemas/Request"}}}}, default: *problem}}
  /requests/{id}/cancel:
    post: {summary: Cancel a request and its items, parameters: [*id], responses: *request}

  /joins:
    get:
      summary: The joins
      responses: {"200": {description: By name, content: {application/json: {schema: {properties: {joins: {type: array, items: {$ref: "#/components/schemas/Join"}}}}}}}, default: *problem}
  /joins/{eventType}/parts:
    post:
      summary: Add parts. The fields are `instance`, `component`, `input` and the options.
      tags: [send]
      parameters: [{name: eventType, in: path, required: true, schema: *text}]
      requestBody: *work
      responses: *accepted
  /joins/{name}/instances:
    get:
      summary: A join's instances, and what each lacks
      parameters: [*name, {name: state, in: query, schema: &state {enum: [OPEN, FIRED, TIMED_OUT]}}, {name: after, in: query, schema: *text, description: The last page's `next`}, *limit]
      responses: {"200": {description: By name, content: {application/json: {schema: {properties: {next: *maybeText, instances: {type: array, items: {$ref: "#/components/schemas/Instance"}}}}}}}, default: *problem}
  /joins/{name}/instances/{instance}:
    get:
      summary: An instance with its parts
      parameters: [*name, &instance {name: instance, in: path, required: true, schema: *text}]
      responses:
        200:
          description: The instance
          content: {application/json: {schema: {$ref: "#/components/schemas/Instance",
            properties: {parts: {type: array, items: {properties: {component: *text, item: *count, acceptedAt: *time, late: *flag, input: {}, base64: *flag}}}}}}}
        default: *problem
  /joins/{name}/instances/{instance}/fire:
    post: {summary: Fire with the parts that are there, parameters: [*name, *instance], responses: *accepted}
  /joins/{name}/instances/{instance}/discard:
    post: {summary: Forget an instance and its parts, parameters: [*name, *instance], responses: *accepted}

  /tables:
    get:
      summary: The queue tables. `error` says why one is not running, and `advice` names an index to create.
      responses: {"200": {description: The tables, content: {application/json: {schema: {properties: {tables: {type: array, items: {properties: {
        name: *text, table: *text, queue: *text, to: *maybeText, error: *maybeText, advice: *maybeText}}}}}}}}, default: *problem}
  /schedules:
    get:
      summary: The schedules
      responses: {"200": {description: The schedules, content: {application/json: {schema: {properties: {schedules: {type: array, items: {properties: {
        name: *text, timetable: *text, to: *text, nextRun: *maybeTime}}}}}}}}, default: *problem}
  /schedules/{name}/run:
    post: {summary: Run a schedule now, parameters: [*name], responses: *accepted}
  /services:
    get:
      summary: This node's services
      responses: {"200": {description: The services, content: {application/json: {schema: {properties: {services: {type: array, items: {properties: {
        name: *text, refreshable: *flag, state: {enum: [RUNNING, FAILED, STOPPED]}, error: *maybeText, refreshedAt: *maybeTime}}}}}}}}, default: *problem}
  /services/{name}/refresh:
    post:
      summary: Refresh a service. `config` rereads the file, and an invalid one is a 400 with `problems`.
      parameters: [*name]
      responses: {"200": {description: "What changed, such as router:orders", content: {application/json: {schema: {properties: {name: *text, added: *texts, changed: *texts, removed: *texts}}}}}, default: *problem}
  /nodes:
    get:
      summary: The cluster's nodes. `configuration` is a fingerprint, and `error` says why the last refresh failed.
      responses: {"200": {description: The nodes, content: {application/json: {schema: {properties: {nodes: {type: array, items: {properties: {
        id: *count, name: *text, self: *flag, group: *maybeText, startedAt: *time, seenAt: *time, alive: *flag, configuration: *text, differs: *flag, error: *maybeText}}}}}}}}, default: *problem}
  /node:
    get:
      summary: This node's start time, functions, and statistics for each queue
      responses: {"200": {description: The Java API's RuntimeInfo, content: {application/json: {}}}}
  /node/stop:
    post:
      summary: Stop this node
      parameters: [{name: force, in: query, schema: *flag}]
      responses: {"200": {description: It is stopping, content: {application/json: {schema: {properties: {stopping: *flag}}}}}, default: *problem}

components:
  securitySchemes:
    basic: {type: http, scheme: basic}
    session:
      type: apiKey
      in: cookie
      name: signalbox-session
      description: |
        A page sends the header X-Requested-With, with any value, on every request. Then only a browser's
        cookie counts, and a 401 opens no password dialog. Every change also needs the header X-CSRF-Token.
  parameters:
    before: {name: before, in: query, schema: *count, description: The last page's `next`}
    limit: {name: limit, in: query, schema: {type: integer, default: 100, maximum: 1000}}
  requestBodies:
    Work:
      description: One object, or except for a call an array that is accepted whole or not at all
      content: {application/json: {schema: {oneOf: [{$ref: "#/components/schemas/Work"}, {type: array, items: {$ref: "#/components/schemas/Work"}}]}}}
  responses:
    Session:
      description: The login. `csrf` is the value for X-CSRF-Token, and null with Basic authentication.
      content: {application/json: {schema: {properties: {user: *text, role: {enum: [ADMIN, READER, SENDER]}, csrf: *maybeText}}}}
    Problem:
      description: RFC 9457
      content: {application/problem+json: {schema: {properties: {type: *text, title: *text, status: *count, detail: *text,
        problems: {description: Only for an invalid configuration, type: array, items: {properties: {key: *text, message: *text}}}}}}}
  schemas:
    Status: {enum: [TODO, READY, RUNNING, DONE, FAILED, CANCELLED]}
    Work:
      type: object
      properties: {input: {}, key: *text, group: *text, priority: *count, runAt: *time, attributes: {type: object}}
    Item:
      properties: {id: *count, queue: *text, status: {$ref: "#/components/schemas/Status"}, attempts: *count, priority: *count,
        key: *maybeText, group: *maybeText, parentId: *maybeCount, rootId: *maybeCount, caller: *maybeText, error: *maybeText,
        createdAt: *time, runAt: *maybeTime, startedAt: *maybeTime, finishedAt: *maybeTime, cancelRequested: *flag, stalled: *flag}
    ItemDetail:
      $ref: "#/components/schemas/Item"
      properties:
        input: {description: Any JSON}
        args: {}
        result: {}
        attributes: {type: object}
        stackTrace: *maybeText
        truncated: {type: array, items: {enum: [input, args, result]}}
        base64: {description: The payloads that are bytes, type: array, items: {enum: [input, args, result]}}
        failures: {description: "The latest 50 failed attempts, oldest first", type: array, items: {properties: {attempt: *count, startedAt: *maybeTime, failedAt: *time, error: *text}}}
        actions: {description: What its state allows, type: array, items: *action}
        moveTargets: *texts
    Queue:
      properties:
        name: *text
        destination: {type: [string, "null"], description: "Such as queue:Mail or router:orders, or null if it is no longer configured"}
        processingClass: {type: [string, "null"], description: The configured class. Only such a queue takes a new copy.}
        paused: *flag
        threads: {type: integer, description: 0 if it is no longer configured}
        disabled: {type: integer, description: Threads}
        todo: *count
        ready: *count
        delayed: {type: integer, description: Those of the ready that are due later}
        running: *count
        stalled: *count
        failed: *count
        done: *count
        cancelled: *count
        oldestWaitingSeconds: {type: [number, "null"], description: The age of the oldest item that is ready and due}
        waitLists: {type: array, items: *count, description: "The depth of each, or empty for a queue without wait lists"}
        waitListSize: *maybeCount
        countedAt: *time
    Router:
      properties: {name: *text, immediate: *flag, queues: *count, queueNames: *texts, events: {type: array, items: *text, description: Class names},
        todo: *count, ready: *count, failed: *count, timetable: *maybeText, nextRelease: *maybeTime, to: *maybeText}
    Function:
      properties: {name: *text, queues: *texts, outputAgent: *maybeText, partial: *flag, open: {type: integer, description: Unfinished requests}, stalled: *count}
    Answers:
      properties:
        results: {type: array}
        queues: {type: array, items: {properties: {queue: *text, status: *text, result: {}, base64: *flag, error: *maybeText}}}
    Request:
      $ref: "#/components/schemas/Answers"
      properties: {id: *count, function: *text, status: *requestStatus, items: *counts}
    Join:
      properties: {name: *text, eventType: *text, components: *texts, timeoutSeconds: {type: [number, "null"]}, inMemory: *flag, to: *text,
        open: *count, overdue: {type: integer, description: Still open well past their time-out}, timedOut: *count}
    Instance:
      properties: {instance: *text, state: *state, partCount: *count, missing: *texts, missingCount: *count, openedAt: *time, dueAt: *maybeTime}
    Point:
      description: Counts are for the step that starts at `at`. Times are null if nothing ran.
      properties: {at: *time, done: *count, failed: {type: integer, description: Attempts}, waitMillis: &mean {type: [number, "null"], description: The mean}, runMillis: *mean}
    Attention:
      properties:
        problems: {type: array, items: *text, description: Why this node is not ready}
        failures:
          description: The 100 largest groups. /items?status=FAILED with a group's `queue` and `cause` finds exactly its items.
          type: array
          items: {properties: {queue: *text, cause: *text, count: *count, newestId: *count, example: {type: string, description: The newest one's error}}}
        stalledItems: *items
        joins: {description: Those with overdue or timed-out instances, type: array, items: {$ref: "#/components/schemas/Join"}}
        stalledRequests: {type: array, items: {properties: {function: *text, count: *count}}}
        pausedQueues: *queues
        disabledQueues: *queues
        unconfiguredQueues: *queues
        oldestWaiting: {type: [object, "null"], properties: {id: *count, queue: *text, seconds: {type: number}}}
        vacuumBlocker: {type: [object, "null"], description: A database session that keeps vacuum from working, properties: {pid: *count, seconds: {type: [number, "null"]}, application: *text}}
        countedAt: *time
    Flow:
      properties:
        nodes:
          type: array
          items:
            properties:
              id: {type: string, examples: ["router:orders"]}
              kind: {enum: [router, queue, function, join, directory, schedule, jms, table]}
              name: *text
              queues: *texts
              waiting: {type: integer, description: TODO and READY items}
              running: *count
              failed: *count
              paused: *flag
        edges:
          type: array
          items:
            properties:
              from: *text
              to: *text
              label: {enum: [to, onTimeout, onLate, part, outputAgent]}
              backlog: {type: integer, description: What waits at its end. Edges that end at the same node show the same number.}
