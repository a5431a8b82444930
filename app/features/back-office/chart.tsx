import { useDayText } from "#app/ui/time.tsx";

/** A bar for each day. */
export function Chart(counted: { days: { day: string; count: number }[] }) {
  const dayText = useDayText();
  const days = counted.days.map(({ day, count }) => ({ day: dayText(day), count }));
  const most = Math.max(1, ...days.map(({ count }) => count));
  return (
    <>
      <ol className="chart" style={days.length > 60 ? { gap: 0 } : undefined}>
        {days.map(({ day, count }) => (
          <li key={day} title={`${day}: ${count}`} style={{ height: `${(100 * count) / most}%` }}>
            <span className="unseen">
              {day}: {count}
            </span>
          </li>
        ))}
      </ol>
      <p className="chart-axis small">
        <span>{days[0]?.day}</span> <span>{days.at(-1)?.day}</span>
      </p>
    </>
  );
}
