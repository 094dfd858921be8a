/* What a search costs from C: whole, a call at a time, and for each cell of a large grid. */
#include "workload.h"

static gridwave_storage maze[GRIDWAVE_STORAGE_LEN(990, 990)];
static gridwave_status status;
static gridwave_cell end;
static uint32_t moves;

static void build(void) {
    REQUIRE(gridwave_init(maze, sizeof maze, workload.side, workload.side) == GRIDWAVE_OK);
    for (gridwave_cell cell = {0, 0}; cell.row < workload.side; cell.row++) {
        for (cell.col = 0; cell.col < workload.side; cell.col++) {
            for (gridwave_direction side = 0; side < 4; side++) {
                const gridwave_wall wall = is_closed(cell, side) ? GRIDWAVE_CLOSED : GRIDWAVE_OPEN;
                REQUIRE(gridwave_put_wall(maze, cell, side, wall) == GRIDWAVE_OK);
            }
        }
    }
}

static void flood(void) {
    gridwave_start(maze);
    status = gridwave_advance(maze, workload.goals, workload.goal_count, UINT32_MAX);
}

static void step(void) { status = gridwave_advance(maze, workload.goals, workload.goal_count, 32); }

static void measure(void) {
    status = gridwave_distance(maze, workload.goals, workload.goal_count, workload.start, &moves);
}

static void flood_and_measure(void) {
    flood();
    measure();
}

static void flood_and_walk(void) {
    gridwave_direction move;
    flood();
    end = workload.start;
    while ((status = gridwave_next_move(maze, workload.goals, workload.goal_count, end, &move)) == GRIDWAVE_OK) {
        end = gridwave_step(end, move);
        moves++;
    }
}

static uint16_t scratch[GRIDWAVE_FASTEST_LEN(MOST_SIDE, MOST_SIDE)];
static gridwave_direction route[MOST_SIDE * MOST_SIDE];
static gridwave_plan plan = GRIDWAVE_PLAN(scratch, route);

static void straightest(void) {
    REQUIRE(!gridwave_straightest(maze, workload.goals, workload.goal_count, workload.start, 0, UINT32_MAX, &plan));
}

static void fastest(void) {
    static const uint16_t times[] = {202, 394};
    REQUIRE(!gridwave_start(maze));
    REQUIRE(!gridwave_fastest(maze, workload.goals, workload.goal_count, workload.start, times, 2, UINT32_MAX, &plan, &moves));
}

void gridwave_putchar(char c) { moves += c == '\n'; }

static void princess(void) {
    static char grid[101][101] = {"---", "-m-", "p--"};
    moves = 0;
    displayPathtoPrincess(3, grid);
    REQUIRE(moves == 2);
}

/* Counts the instructions of `work`, which must find the known answer and end with `expected`. */
static uint32_t checked(void (*work)(void), gridwave_status expected) {
    moves = 0;
    const uint32_t count = instructions(work);
    REQUIRE(status == expected && moves == workload.moves);
    return count;
}

/* The costliest call of a whole flood with a budget of 32, or `worst` if that is more. */
static uint32_t worst_step(uint32_t worst) {
    REQUIRE(gridwave_start(maze) == GRIDWAVE_OK);
    do {
        const uint32_t count = instructions(step);
        if (count > worst) worst = count;
    } while (status == GRIDWAVE_WORKING);
    checked(measure, GRIDWAVE_OK);
    return worst;
}

static void open_grid(const char *name, uint16_t side) {
    const uint32_t cells = (uint32_t)side * side;
    workload.goals[0] = (gridwave_cell){0, 0};
    workload.goal_count = 1;
    workload.start = (gridwave_cell){side - 1, side - 1};
    workload.moves = 2u * (side - 1u);
    REQUIRE(gridwave_init(maze, sizeof maze, side, side) == GRIDWAVE_OK);
    row(name, "gridwave-c", "instructions-per-cell", (instructions(flood) + cells / 2) / cells);
    REQUIRE(status == GRIDWAVE_OK);
    checked(measure, GRIDWAVE_OK);
}

int main(void) {
    static const char *const names[] = {"contest-16", "contest-32", "explored-16", "explored-32"};
    uint32_t worst = 0;
    calibrate();
    for (unsigned i = 0; i < sizeof names / sizeof *names; i++) {
        read_workload(names[i]);
        build();
        row(names[i], "gridwave-c", "instructions", checked(flood_and_measure, GRIDWAVE_OK));
        row(names[i], "gridwave-c-moves", "instructions", checked(flood_and_walk, GRIDWAVE_AT_GOAL));
        REQUIRE(is_goal(end));
        worst = worst_step(worst);
    }
    row("flood-and-walk", "gridwave-c", "stack", stack(flood_and_walk));
    row("straightest", "gridwave-c", "stack", stack(straightest));
    row("fastest", "gridwave-c", "stack", stack(fastest));
    row("princess", "gridwave-c", "stack", stack(princess));
    row("step-32", "gridwave-c", "instructions", worst);
    open_grid("open-99", 99);
    open_grid("open-990", 990);
    return 0;
}
