// Added to pages by `feltmath serve`: reloads them after a rebuild.
{
  const edition = document.currentScript?.dataset.edition;
  setInterval(async () => {
    const reply = await fetch("/__edition").catch(() => null);
    if (reply?.ok && (await reply.text()) !== edition) location.reload();
  }, 1000);
}
