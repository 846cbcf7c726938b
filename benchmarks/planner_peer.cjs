// Answers benchmarks/planner.py's queries with raptor-journey-planner, which reads the feed itself.
// Each line on standard input is a job or the word "time", and gets one line of JSON back.
const fs = require("node:fs");
const readline = require("node:readline");
const raptor = require("raptor-journey-planner");

const [path, day] = process.argv.slice(2);
const date = () => new Date(`${day}T12:00:00`);

function prepare(feed, job) {
  const transfers = {};
  for (const [origin, destination, duration] of job.walks) {
    transfers[origin] ??= [];
    transfers[origin].push({ origin, destination, duration, startTime: 0, endTime: 2 ** 30 });
  }
  const dayNumber = Number(day.replaceAll("-", ""));
  const feedInfo = { startDate: dayNumber, endDate: dayNumber };
  const changed = { ...feed, transfers, interchange: job.changes, feedInfo };
  // One day's trips and a search of one day are the peer's fastest settings.
  const network = raptor.createNetwork(changed, date());
  const planner = new raptor.DepartAfterQuery(network, new raptor.JourneyFactory(), 1);
  const noon = date().getTime();
  return () => job.queries.map(([from, to, time]) => planner.plan(from, to, new Date(noon), time));
}

// The peer gives no times for a journey that is all on foot.
function arrival(journey, depart) {
  if (journey.legs.some((leg) => leg.stopTimes)) return journey.arrivalTime;
  return journey.legs.reduce((time, leg) => time + leg.duration, depart);
}

async function main() {
  const feed = await raptor.loadGTFS(fs.createReadStream(path));
  for (const stop of Object.values(feed.stops)) stop.code = undefined; // so that it goes by id
  let answerAll;
  for await (const line of readline.createInterface({ input: process.stdin })) {
    const job = JSON.parse(line);
    if (job === "time") {
      const [cpu, wall] = [process.cpuUsage(), performance.now()];
      answerAll();
      const { user, system } = process.cpuUsage(cpu);
      // CPU time also counts the compiler's and collector's threads, so give it the lower one.
      console.log(Math.min((user + system) / 1000, performance.now() - wall) / 1000);
    } else {
      answerAll = prepare(feed, job);
      const earliest = answerAll().map((journeys, n) =>
        Math.min(...journeys.map((journey) => arrival(journey, job.queries[n][2]))),
      );
      console.log(JSON.stringify(earliest)); // Infinity becomes null
    }
  }
}

main();
