PRAGMA application_id = 1398099527;
PRAGMA user_version = 1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE run (key TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO run VALUES('started','2026-12-30T03:46:31Z');
INSERT INTO run VALUES('version','0.1.0');
INSERT INTO run VALUES('cpu','AMD EPYC');
INSERT INTO run VALUES('plan','{"batch":0,"book":[],"book_name":"","contest":null,"entrants":[{"cores":1,"limits":{"depth":null,"move_time":5000,"nodes":null,"tc":null},"name":"pick-0","options":[{"name":"Pick","value":"0"}],"program":{"command":["/usr/bin/python3","bot.py"],"dir":"/tmp/stored-run","files":[{"path":"/tmp/stored-run/bot.py","sha256":"e5590359e82d858a3094febf8b72cb76d1b2604aaf8ed4ffdaebd92a3c93cb57"}],"hash":"24410727cd3631d593d4bc8b0ade9c39d0b636115740a82644a65a370e6640e1"}},{"cores":1,"limits":{"depth":null,"move_time":5000,"nodes":null,"tc":null},"name":"pick-1","options":[{"name":"Pick","value":"1"}],"program":{"command":["/usr/bin/python3","bot.py"],"dir":"/tmp/stored-run","files":[{"path":"/tmp/stored-run/bot.py","sha256":"e5590359e82d858a3094febf8b72cb76d1b2604aaf8ed4ffdaebd92a3c93cb57"}],"hash":"24410727cd3631d593d4bc8b0ade9c39d0b636115740a82644a65a370e6640e1"}},{"cores":1,"limits":{"depth":null,"move_time":5000,"nodes":null,"tc":null},"name":"pick-2","options":[{"name":"Pick","value":"2"}],"program":{"command":["/usr/bin/python3","bot.py"],"dir":"/tmp/stored-run","files":[{"path":"/tmp/stored-run/bot.py","sha256":"e5590359e82d858a3094febf8b72cb76d1b2604aaf8ed4ffdaebd92a3c93cb57"}],"hash":"24410727cd3631d593d4bc8b0ade9c39d0b636115740a82644a65a370e6640e1"}},{"cores":1,"limits":{"depth":null,"move_time":5000,"nodes":null,"tc":null},"name":"pick-3","options":[{"name":"Pick","value":"3"}],"program":{"command":["/usr/bin/python3","bot.py"],"dir":"/tmp/stored-run","files":[{"path":"/tmp/stored-run/bot.py","sha256":"e5590359e82d858a3094febf8b72cb76d1b2604aaf8ed4ffdaebd92a3c93cb57"}],"hash":"24410727cd3631d593d4bc8b0ade9c39d0b636115740a82644a65a370e6640e1"}}],"format":"swiss","openings":"random","pairs":1,"rating":{"anchors":{},"first_mover":0.0,"fit_first_mover":false},"retired":[],"rounds":3,"rules":"holes=5,shells=4,opening=alternate,relay=any,capture=both,ending=sweep,series=burn,rounds=1","sandbox":null,"scoring":"game","seed":"swiss","sprt":{"alpha":0.05,"beta":0.05,"elo0":0.0,"elo1":5.0,"max_faults":0,"model":"normalized"},"timing":{"clock":"wall","grace":50,"move_timeout":60000,"ready_timeout":10000},"tuning":{"horizon":0,"parameters":[],"rate":0.0}}');
CREATE TABLE bots (number INTEGER PRIMARY KEY, name TEXT NOT NULL, identity TEXT NOT NULL);
INSERT INTO bots VALUES(0,'pick-0','c06d5eff0ff5455c519cec0d575e072b4b96ca64e069f21fc53c1f83d50ae424');
INSERT INTO bots VALUES(1,'pick-1','0ea0f4c7271ba409a518e82addd2a5d3ec9b71f87a951c5b609b9b3c4e66c8e6');
INSERT INTO bots VALUES(2,'pick-2','be79441e78d7fd37c13c412962840dabf1b5955ca419aa85102b341c2f407f50');
INSERT INTO bots VALUES(3,'pick-3','ee380375fedc7b12b3f5af8506424028fdf276fb6c806f2e61a8be3bde45ab49');
CREATE TABLE decisions (batch INTEGER PRIMARY KEY, decision TEXT NOT NULL);
INSERT INTO decisions VALUES(1,replace('0 2\n1 3','\n',char(10)));
INSERT INTO decisions VALUES(2,replace('3 0\n2 1','\n',char(10)));
INSERT INTO decisions VALUES(3,replace('3 2\n0 1','\n',char(10)));
CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        pair INTEGER NOT NULL,
        batch INTEGER NOT NULL,
        opening_repeats INTEGER NOT NULL,
        south INTEGER NOT NULL REFERENCES bots,
        north INTEGER NOT NULL REFERENCES bots,
        start TEXT NOT NULL,
        final TEXT NOT NULL,
        margin INTEGER,
        termination TEXT NOT NULL,
        course TEXT NOT NULL
    );
INSERT INTO games VALUES(1,1,1,0,0,2,'5,3,6,0,2/8/1,0,1,5,2/7 s play 1 0','0,0,0,0,0/21/0,0,0,0,0/19 - over 1 0',2,'normal','{"microseconds":[134,64,59,84,35,62,54,33,57,31,54,29,55],"moves":[1,2,3,4,1,5,1,5,3,1,1,1,3],"sides":"sssnsnnsnsnsn"}');
INSERT INTO games VALUES(2,1,1,0,2,0,'5,3,6,0,2/8/1,0,1,5,2/7 s play 1 0','0,0,0,0,0/18/0,0,0,0,0/22 - over 1 0',-4,'normal','{"microseconds":[56,62,2594,61,31,69,56,33,56,56,31,28,58,31,55],"moves":[3,1,4,1,3,5,2,2,3,1,2,3,1,5,4],"sides":"snsnnssnsnnnsns"}');
INSERT INTO games VALUES(3,2,1,0,1,3,'5,3,6,0,2/8/1,0,1,5,2/7 s play 1 0','0,0,0,0,0/11/0,0,0,0,0/29 - over 1 0',-18,'normal','{"microseconds":[112,73,47,32,45,25,43,41,41],"moves":[2,4,4,3,1,5,4,5,1],"sides":"snnsnsnnn"}');
INSERT INTO games VALUES(4,2,1,0,3,1,'5,3,6,0,2/8/1,0,1,5,2/7 s play 1 0','0,0,0,0,0/23/0,0,0,0,0/17 - over 1 0',6,'normal','{"microseconds":[43,41,41,23,21,21,43,23,42,21,41,40,22,41,21,69],"moves":[5,4,5,2,4,5,5,3,2,2,5,1,2,1,1,5],"sides":"sssnnnsnsnssnsns"}');
INSERT INTO games VALUES(5,3,2,0,3,0,'5,3,6,0,2/8/1,0,1,5,2/7 s play 1 0','0,0,0,0,0/22/0,0,0,0,0/18 - over 1 0',4,'normal','{"microseconds":[102,62,59,53,61,61,54,35,28,59,32,3346,81,33,74,33],"moves":[5,4,5,1,2,5,1,2,3,4,1,5,1,3,3,5],"sides":"sssnnssnnsnsnnsn"}');
INSERT INTO games VALUES(6,3,2,0,0,3,'5,3,6,0,2/8/1,0,1,5,2/7 s play 1 0','0,0,0,0,0/23/0,0,0,0,0/17 - over 1 0',6,'normal','{"microseconds":[68,32,3609,91,68,66,54,60,60,34,58,54,54,34,57,30,55],"moves":[1,2,3,1,1,5,1,3,4,2,4,5,2,3,3,5,1],"sides":"sssnsnnsnsnnnsnsn"}');
INSERT INTO games VALUES(7,4,2,0,2,1,'5,3,6,0,2/8/1,0,1,5,2/7 s play 1 0','0,0,0,0,0/15/0,0,0,0,0/25 - over 1 0',-10,'normal','{"microseconds":[67,35,49,22,45,43,42,42],"moves":[3,2,4,2,2,5,3,5],"sides":"snsnssss"}');
INSERT INTO games VALUES(8,4,2,0,1,2,'5,3,6,0,2/8/1,0,1,5,2/7 s play 1 0','0,0,0,0,0/23/0,0,0,0,0/17 - over 1 0',6,'normal','{"microseconds":[21,2002,61,25,66,23,46,20,19,49,22,77,22],"moves":[2,3,3,2,3,2,2,3,4,4,3,1,2],"sides":"snssnsnssnsns"}');
INSERT INTO games VALUES(9,5,3,0,3,2,'5,3,6,0,2/8/1,0,1,5,2/7 s play 1 0','0,0,0,0,0/19/0,0,0,0,0/21 - over 1 0',-2,'normal','{"microseconds":[149,64,58,108,74,52,29,24,21,47,26,43],"moves":[5,4,5,3,3,4,4,5,1,5,1,2],"sides":"sssnsnsssnsn"}');
INSERT INTO games VALUES(10,5,3,0,2,3,'5,3,6,0,2/8/1,0,1,5,2/7 s play 1 0','0,0,0,0,0/23/0,0,0,0,0/17 - over 1 0',6,'normal','{"microseconds":[43,23,43,22,69,2628,63,49,24,47,41,23,21,68,44,25,43,27,21,44],"moves":[3,1,4,4,3,5,1,1,2,5,2,5,1,4,5,1,1,5,3,3],"sides":"snsnsssnnssnnssnsnns"}');
INSERT INTO games VALUES(11,6,3,0,0,1,'5,3,6,0,2/8/1,0,1,5,2/7 s play 1 0','0,0,0,0,0/25/0,0,0,0,0/15 - over 1 0',10,'normal','{"microseconds":[175,73,58,140,76,64,71,57,71,3153],"moves":[1,2,3,2,1,2,5,2,1,1],"sides":"sssnsnsnsn"}');
INSERT INTO games VALUES(12,6,3,0,1,0,'5,3,6,0,2/8/1,0,1,5,2/7 s play 1 0','0,0,0,0,0/20/0,0,0,0,0/20 - over 1 0',0,'normal','{"microseconds":[84,83,85,49,31,45,55,39,54,37,56,37,34,54,37,55,34,58],"moves":[2,1,2,1,3,2,4,2,1,4,2,1,3,1,4,2,2,5],"sides":"snsnnsnsnsnssnsnsn"}');
COMMIT;
