import { useEffect, useState } from 'preact/hooks';
import { localDate } from '../../model/daily/calendar';

const CHECK_EVERY_MS = 1000;

/** Today's date. It is polled, since sleep, travel and clock changes all defeat a midnight timer. */
export function useToday(): string {
  const [today, setToday] = useState(() => localDate());
  useEffect(() => {
    const timer = setInterval(() => setToday(localDate()), CHECK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return today;
}
