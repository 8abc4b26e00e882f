// Says who must approve a request for a seat. The desktop's QML and the phone page share it.

export function waitingText(you, nameOf) {
  const key = you.asked === you.claiming ? "claim.asking_own" : you.asked ? "claim.asking" : "claim.asking_host";
  return { key, args: { name: nameOf(you.claiming), judge: nameOf(you.asked) } };
}
